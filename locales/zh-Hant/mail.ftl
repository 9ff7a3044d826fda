## Mail

mail-subject = 與{ $opponent }的{ $variant }對局（編號 { $tag }）
mail-subject-unnamed = { $variant }對局（編號 { $tag }）
mail-unnamed = { $side }

mail-link = 這是你的{ $variant }對局連結。
mail-invitation = { $opponent }邀請你下一盤{ $variant }。
mail-turn = 輪到你了：{ $opponent }走了 { $played }
mail-address-changed = 這盤棋不再向你的地址傳送郵件。
mail-invitation-failed = 你的邀請未能送達。

mail-status = 你是{ $side }。{ $status }
mail-end = 你作為{ $side }與{ $opponent }的對局已經結束。
mail-how-it-works = 不用註冊，也不計時：連結就是你的座位，想什麼時候走都可以。
mail-address-changed-detail = 持有你連結的人更改或刪除了你座位的地址，之前寄到這裡的連結都已失效。如果不是你本人所為，說明你的連結已落入他人之手，請告訴你的對手。
mail-invitation-failed-detail = 郵件伺服器沒有接收寄給你對手的郵件。請開啟對局檢視原因並更正地址，或者取得一個連結自己轉交。
mail-comment = { $opponent }說：
mail-comment-waits = 這步棋附有留言。請開啟對局閱讀。
mail-legend = 大寫字母是{ $first }的棋子，方括號標出上一步。
mail-recent-moves = 最近的著法：{ $moves }
mail-button-move = 去走棋
mail-button-open = 開啟對局
mail-do-not-forward = 請勿轉發這封郵件：任何拿到其中連結的人都能替你下棋。
mail-stop = 停收這盤棋的郵件，或本伺服器的所有郵件

## The state of a seat's mail

warning-no-mail = 本伺服器沒有設定郵件伺服器，所以不傳送郵件。請儲存好你的連結，並自己轉告邀請和著法。
mail-state-ok = 沒有待發的郵件，也沒有郵件被退回。
mail-state-waiting = 有郵件正在等待傳送。
mail-state-no-address = 沒有填寫地址，所以不傳送郵件。
mail-state-off = 這盤棋的郵件已關閉。如果是從郵件裡關閉的，可以用那封郵件末尾的連結重新開啟。
mail-state-stopped = 這個地址已停收本伺服器的所有郵件。用以前任何一封郵件末尾的連結可以恢復。
mail-state-blocked = 這個地址被拒收，因此不再向它傳送郵件。郵件伺服器的答覆：{ $reply }
mail-state-failed = 最近一封郵件未能送達。郵件伺服器的答覆：{ $reply }
