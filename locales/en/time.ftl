## Lengths of time

span-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
span-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
span-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
span-seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
span-two = { $first } { $second }

## Time controls

clock-none-at-all = There is no clock, so you can move whenever you like.
clock-per-move = { $time } for each move
clock-whole-game = { $time } for the whole game
clock-bank = { $time }, plus { $increment } for each move
clock-capped = { $bank }, up to { $cap }
clock-period = { $count ->
    [one] 1 move
   *[other] { $count } moves
} in { $time }
clock-terms = Clock: { $control }. { $on_timeout ->
    [claim] If a player runs out, the other may claim the game.
   *[lose] A player who runs out loses.
} { $leave }
clock-no-leave = There is no vacation.
clock-leave-allowance = Each player has { $time } of vacation.
clock-own-flag = Your time has run out. You can still move, until your opponent claims the game.
clock-their-flag = { $opponent } has run out of time. You can claim the game, give more time, or wait.

## Refusals

clock-range = This must be from { $least } to { $most } seconds, which is 366 days.
clock-moves-range = A period needs its number of moves, from 1 to { $most }.
clock-needed = This has no meaning without a time_control.
clock-field-unused = This has no meaning here, so leave it out.
clock-none = This game has no clock.
clock-not-claimable = Your opponent has not run out of time.
leave-too-late = Your time has already run out, so vacation cannot save it.
leave-none-left = You have no vacation left in this game.
leave-too-long = You have only { $time } of vacation left in this game.
