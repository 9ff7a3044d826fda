## Lengths of time

span-days = { $count }日
span-hours = { $count }時間
span-minutes = { $count }分
span-seconds = { $count }秒
span-two = { $first }{ $second }

## Time controls

clock-none-at-all = 持ち時間は無制限なので、いつ指してもかまいません。
clock-per-move = 1手{ $time }
clock-whole-game = 1局{ $time }
clock-bank = { $time }、1手ごとに{ $increment }加算
clock-capped = { $bank }（上限{ $cap }）
clock-period = { $count }手ごとに{ $time }
clock-terms = 持ち時間：{ $control }。{ $on_timeout ->
    [claim] 時間が切れると、相手は勝ちを請求できます。
   *[lose] 時間が切れると負けです。
}{ $leave }
clock-no-leave = 休暇はありません。
clock-leave-allowance = 休暇は1人{ $time }です。
clock-own-flag = 持ち時間が切れました。相手が勝ちを請求するまでは指せます。
clock-their-flag = { $opponent }は時間切れです。勝ちを請求する、時間をあげる、待つのどれかを選べます。

## Refusals

clock-range = { $least }〜{ $most }秒（366日）にしてください。
clock-moves-range = 区切りの手数を1〜{ $most }で指定してください。
clock-needed = time_control がなければ意味がありません。
clock-field-unused = ここでは意味がないので、省いてください。
clock-none = この対局に持ち時間はありません。
clock-not-claimable = 相手の時間は切れていません。
leave-too-late = すでに時間が切れているので、休暇では救えません。
leave-none-left = この対局の休暇は残っていません。
leave-too-long = この対局の休暇の残りは{ $time }だけです。
