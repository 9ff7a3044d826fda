## Lengths of time

span-days = { $count } 天
span-hours = { $count } 小时
span-minutes = { $count } 分钟
span-seconds = { $count } 秒
span-two = { $first } { $second }

## Time controls

clock-none-at-all = 本局不计时，随时都可以走棋。
clock-per-move = 每步 { $time }
clock-whole-game = 全局 { $time }
clock-bank = { $time }，每步加 { $increment }
clock-capped = { $bank }，上限 { $cap }
clock-period = 每 { $time }走 { $count } 步
clock-terms = 用时：{ $control }。{ $on_timeout ->
    [claim] 一方超时后，对方可以要求判胜。
   *[lose] 超时判负。
}{ $leave }
clock-no-leave = 不能请假。
clock-leave-allowance = 每方有 { $time }假期。
clock-own-flag = 你已超时。在对方要求判胜之前，你仍然可以走棋。
clock-their-flag = { $opponent }已超时。你可以要求判胜、给对方加时，或继续等待。

## Refusals

clock-range = 必须在 { $least } 到 { $most } 秒（366 天）之间。
clock-moves-range = 分段计时需要步数，范围是 1 到 { $most }。
clock-needed = 没有 time_control 时，这一项没有意义。
clock-field-unused = 这一项在这里没有意义，请去掉。
clock-none = 本局不计时。
clock-not-claimable = 对方还没有超时。
leave-too-late = 你已经超时，请假无济于事。
leave-none-left = 你在本局已没有假期。
leave-too-long = 你在本局只剩 { $time }假期。
