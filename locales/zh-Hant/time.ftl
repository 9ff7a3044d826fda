## Lengths of time

span-days = { $count } 天
span-hours = { $count } 小時
span-minutes = { $count } 分鐘
span-seconds = { $count } 秒
span-two = { $first } { $second }

## Time controls

clock-none-at-all = 本局不計時，隨時都可以走棋。
clock-per-move = 每步 { $time }
clock-whole-game = 全域性 { $time }
clock-bank = { $time }，每步加 { $increment }
clock-capped = { $bank }，上限 { $cap }
clock-period = 每 { $time }走 { $count } 步
clock-terms = 用時：{ $control }。{ $on_timeout ->
    [claim] 一方超時後，對方可以要求判勝。
   *[lose] 超時判負。
}{ $leave }
clock-no-leave = 不能請假。
clock-leave-allowance = 每方有 { $time }假期。
clock-own-flag = 你已超時。在對方要求判勝之前，你仍然可以走棋。
clock-their-flag = { $opponent }已超時。你可以要求判勝、給對方加時，或繼續等待。

## Refusals

clock-range = 必須在 { $least } 到 { $most } 秒（366 天）之間。
clock-moves-range = 分段計時需要步數，範圍是 1 到 { $most }。
clock-needed = 沒有 time_control 時，這一項沒有意義。
clock-field-unused = 這一項在這裡沒有意義，請去掉。
clock-none = 本局不計時。
clock-not-claimable = 對方還沒有超時。
leave-too-late = 你已經超時，請假無濟於事。
leave-none-left = 你在本局已沒有假期。
leave-too-long = 你在本局只剩 { $time }假期。
