## Mail

mail-subject = 與{ $opponent }的{ $variant }對局（編號 { $tag }）
mail-subject-unnamed = { $variant }對局（編號 { $tag }）
mail-subject-out-of-time = 超時：{ $game }
mail-subject-reminder = 提醒：{ $game }
mail-subject-end = { $result ->
    [won] 你贏了
    [lost] 你輸了
    [drawn] 和棋
   *[aborted] 已中止
}：{ $game }
mail-unnamed = { $side }

mail-link = 這是你的{ $variant }對局連結。
mail-invitation = { $opponent }邀請你下一盤{ $variant }。
mail-turn = 輪到你了：{ $opponent }走了 { $played }
mail-result = { $result ->
    [won] 你贏了。{ $ending }
    [lost] 你輸了。{ $ending }
   *[other] { $ending }
}
mail-address-changed = 這盤棋不再向你的地址傳送郵件。
mail-invitation-failed = 你的邀請未能送達。
mail-conditional = 已走出你的預設著法：{ $played }
mail-message = { $opponent }給你發來了留言。
mail-draw-declined = { $opponent }不同意和棋。
mail-message-start = { $opponent }說：「{ $text }」
mail-takeback-declined = { $opponent }不同意你悔棋。
mail-taken-back = { $opponent }同意悔棋，你的著法已收回。
mail-rematch = 你和{ $opponent }的新一局已經開始。
mail-reminder-clock = 提醒：與{ $opponent }的對局輪到你走，你還有 { $time }。
mail-reminder-start = 提醒：這局棋還沒有開始。
mail-reminder-silence = 提醒：{ $opponent }等你走棋已有兩週。
mail-reprieve = 伺服器曾有一段時間無法使用，所以給你延長了時間。
mail-time-given = { $opponent }給你加了 { $time }。
mail-some-time-given = { $opponent }給你加了時間。
mail-leave = { $opponent }請假到 { $at }，其棋鍾已暫停。
mail-back = { $opponent }已銷假。
mail-my-games = 你的對局
mail-digest = 你有 { $count } 局棋有新動態

mail-status = 你是{ $side }。{ $status }
mail-end = 你作為{ $side }與{ $opponent }的對局已經結束。
mail-bundle = 這個地址還沒有確認這些對局，而郵件已多到無法逐封傳送。如果某一局是你的，請透過它的連結走一步，或在「我的對局」中確認，之後該局的郵件會立即送達。如果不是，請忽略這封郵件。
mail-rules = { $variant }的規則
mail-welcome = 歡迎！這是一盤慢棋：你方便的時候再走，輪到你時會收到郵件。無需註冊。
mail-how-it-works = 無需賬號：連結就是你的座位。
mail-address-changed-detail = 持有你連結的人更改或刪除了你座位的地址，之前寄到這裡的連結都已失效。如果不是你本人所為，說明你的連結已落入他人之手，請告訴你的對手。
mail-invitation-failed-detail = 郵件伺服器沒有接收寄給你對手的郵件。請開啟對局檢視原因並更正地址，或者取得一個連結自己轉交。
mail-comment = { $opponent }說：
mail-comment-waits = 請開啟對局閱讀留言。
mail-legend = 大寫字母是{ $first }的棋子，方括號標出上一步。
mail-legend-characters = 紅方是帥仕相傌俥炮兵，方括號標出上一步。
mail-legend-shogi = 大寫字母是先手的棋子，+ 表示已升變，@ 後是持駒。方括號標出上一步。
mail-legend-kanji = v 表示後手的棋子，@ 後是持駒。方括號標出上一步。
mail-recent-moves = 最近的著法：{ $moves }
mail-button-move = 去走第 { $number } 回合
mail-button-open = 開啟對局
mail-button-confirm = 確認我的對局
mail-button-play = 走 { $played }
mail-button-answer = 到對局頁面答覆
mail-button-play-always = 走 { $played }，以後直接走第一行的著法
mail-button-my-games = 開啟我的全部對局
mail-my-games-asked = 有人查詢了這個地址的對局。如果不是你，請忽略這封郵件：對方什麼也不會知道。
mail-my-games-expires = 通往全部對局的連結 24 小時內有效，你隨時可以重新申請。
mail-prepared = 在 { $asked } 之後，自動走出了預設著法：{ $moves }
mail-deadline = { $count ->
    [1] 你還有 { $time }：請在 { $at } 之前走棋。
   *[other] 你還有 { $time }來走接下來的 { $count } 步：請在 { $at } 之前走完。
}
mail-own-leave = 你請假到 { $at }，棋鍾已暫停。走棋會結束假期。
mail-time-left = { $count ->
    [1] 你還有 { $time }。
   *[other] 你還有 { $time }走 { $count } 步。
}
mail-abort-at = 雙方各走一步後開始計時。如果到 { $at } 仍無人走棋，對局將中止。
mail-do-not-forward = 請勿轉發這封郵件：任何拿到其中連結的人都能替你下棋。
mail-stop = 停收這盤棋的郵件，或本伺服器的所有郵件

## The state of a seat's mail

warning-no-mail = 本伺服器沒有設定郵件伺服器，所以不傳送郵件。請儲存好你的連結，並自己轉告邀請和著法。
warning-invitation-held = 由於寄往未確認地址的郵件有每日上限，寄給對手的郵件會暫緩傳送。想馬上開始，請自己轉交邀請連結。
mail-state-ok = 沒有待發的郵件，也沒有郵件被退回。
mail-state-waiting = 有郵件正在等待傳送。
mail-state-deferred = 有郵件正在等待重試。上次嘗試的結果：{ $reply }
mail-state-held = 由於你的地址尚未在這盤棋中確認，寄給你的郵件暫緩到 { $at }。要立即收到，請在「我的對局」中確認，或用這盤棋郵件裡的連結走一步。
mail-state-no-address = 沒有填寫地址，所以不傳送郵件。
mail-state-off = 這盤棋的郵件已關閉。如果是從郵件裡關閉的，可以用那封郵件末尾的連結重新開啟。
mail-state-stopped = 這個地址已停收本伺服器的所有郵件。用以前任何一封郵件末尾的連結可以恢復。
mail-state-blocked = 這個地址被拒收，因此不再向它傳送郵件。郵件伺服器的答覆：{ $reply }
mail-state-failed = 最近一封郵件未能送達。郵件伺服器的答覆：{ $reply }

## Playing by reply

reply-hint-move = 也可以直接回覆著法。{ $how }要附上留言，請另起一行以「留言：」開頭。只有著法沒有走出時才會收到答覆。
reply-hint-short = 也可以直接回覆著法。
reply-hint-other = 你可以回覆這封郵件給對方留言，也可以回覆「棋盤」或「幫助」。
reply-hint-offer = 要答覆對方的提議，請回復「同意」或「拒絕」。{ $more }
reply-hint-tablebase = 也可以直接回覆你的著法、「要求判勝」或「要求判和」。
reply-answer = { $text }
reply-board = 這是當前的局面。
reply-help = 用郵件下棋的方法如下。
reply-proposal-detail = 你的回覆裡有沒讀懂的文字，所以還沒有執行。回覆「否」即可放棄。下次在留言前加上「留言：」，就不必再確認。
reply-deed-command = { $command ->
    [resign] 認輸
    [offer-draw] 提和
    [claim] 要求判定
    [claim-win] 要求判勝
    [accept-draw] 同意和棋
    [decline-draw] 拒絕和棋
    [accept-takeback] 同意悔棋
    [decline-takeback] 拒絕悔棋
    [accept-rematch] 同意再下一局
    [decline-rematch] 拒絕再下一局
    [takeback] 請求悔棋
    [rematch] 提議再下一局
    [prepare] 設定條件著法
    [accept] 接受邀請
   *[other] 繼續
}
reply-first-line = 直接走出我回覆第一行的著法，不論後面寫了什麼
reply-no-win = 目前沒有可以要求的勝局。只想留言時，請以「留言：」開頭。
reply-line-needs-move = 以「如果」開頭的變化之前，需要先有你的一步棋。
reply-line-unread = 「{ $text }」不是變化裡的下一步。請以「如果」開頭，每行寫一條變化。
reply-lines-left-out = 你的條件著法沒有設定。{ $why }
reply-played-in-time = 你的時間已用完，所以走了你回覆中的著法：{ $played }
reply-played-unless = 如果你答覆之前時間用完，就會走這步棋，以免超時判負。
reply-with-lines = 同時設定條件著法：{ $lines }
reply-with-message = 以下留言會一併轉給對方：「{ $text }」
reply-unanswered = 你的回覆還沒有執行。{ $question }
reply-waits = 你的郵件回覆還沒有執行。你的意思是這樣嗎？
reply-also-first-line = 以後會直接走第一行的著法，不再確認。
reply-also-rest = 下方所示的回覆其餘內容會一併送出。
reply-nothing-yet = 你的回覆可能有別的意思，所以還沒有執行。回覆「否」即可放棄。
reply-neither = 這則回覆沒能讀作「是」「否」或著法。沒有執行任何操作，也沒有轉達。
reply-drop = 不，放棄
reply-yes = 是，{ $deed }
reply-propose = 回覆「是」或點按鈕，即可{ $deed }
reply-deed-move = 走 { $with ->
    [offer-draw] { $played } 並提和
    [claim] { $played } 並要求判和
   *[nothing] { $played }
}
reply-dropped = 沒有走棋，也沒有轉達任何留言。
reply-passed-on = 沒有走棋。你的話已作為留言轉給對方。
reply-refused = 你的回覆沒有生效。{ $why }
reply-last-answer = { $why }今天再有不生效的回覆，將不再答覆。
reply-empty = 除了引文，沒有找到別的文字。請寫在郵件最上方。
reply-unmarked-quote = 無法把你寫的話和引用的郵件分開。請把著法單獨寫在第一行。
reply-several-moves = 你的回覆可能指不止一步棋。請回覆你要走的那一步，或點它的按鈕。
reply-old = 它回覆的郵件已經過時，或連結已被更換。請改為回覆這一封。
reply-no-offer = 對方目前沒有任何提議。
reply-two-offers = 對方有兩項提議。請寫明「同意和棋」「同意悔棋」「拒絕和棋」或「拒絕悔棋」。
reply-too-large = 它超過了 10 MiB。請去掉附件再發。
reply-too-deep = 它的內容巢狀超過 { $most } 層。請用純文字傳送。
reply-legal-moves = 可走的著法：{ $moves }
reply-commands = 請把下列之一寫在回覆的最前面：著法、「認輸」、「提和」（也可以跟在著法後）、「同意」、「拒絕」、「要求判和」、「要求判勝」、「悔棋」、「再下一局」、「棋盤」、「幫助」或「退訂」。以「如果」開頭的行是條件著法，以「留言：」開頭的行是留言。寫了別的文字時，會先向你確認。
mail-new-link = 伺服器管理員更換了你這盤{ $variant }的連結。舊連結已失效，這是你的新連結。
forget-game = 這盤棋無人繼續，將於 { $at } 刪除。走一步棋或發一則訊息即可保留。
forget-address-subject = 你的電子郵件地址即將被刪除
forget-address = 你已很久沒有在這裡下棋，本站將於 { $at } 刪除你的電子郵件地址。已結束的對局會保留，但你的對局列表和透過郵件寄給你的連結將失效。
forget-address-how = 如要保留，請開啟你的對局並按「保留我的地址」，或開始一盤新棋。你也可以在那裡下載對局。否則無需任何操作。
forget-keep = 保留我的地址
mail-subject-for = 致 { $name }：{ $subject }
mail-moved = { $who }已改用另一個地址
mail-moved-detail = 新地址已確認，此前寄到這裡的其對局連結已失效。共用此地址的其他人不受影響。如果這出乎你的意料，請聯絡此伺服器的管理員。
mail-somebody = 有人
mail-confirm = 請確認你的地址
mail-confirm-how = { $who }想用這個地址接收對局郵件。要確認，請回到申請的頁面，輸入驗證碼：{ $code }
mail-confirm-not-you = 如果不是你，請忽略這封郵件。不要把驗證碼告訴任何人：它能開啟你的對局。
mail-rotated = 你的對局連結已更換
mail-rotated-detail = 此前郵件中的連結已失效。透過這個連結可以找到新的。
mail-alerts-ended = 你的提醒已停止
mail-alerts-ended-detail = { $who }已關閉對局郵件，而代替郵件接收提醒的瀏覽器或聊天也不再接收了，所以輪到走棋時不會有任何通知。請打開對局，重新開啟提醒或郵件。
mail-passed-on = 寄給你的伺服器的郵件：{ $subject }
mail-passed-on-detail = 這封郵件寄到了伺服器的地址，但不是對任何對局的回覆。引文和附件已略去，寄件者未經核實。回覆會寄給該寄件者。
report-title = 這不是寄給我的
report-help = 有人在本站填寫了你的地址，可能是寫錯了，也可能沒有徵得你的同意。你可以停收此人的郵件，並告知本站管理員。寄件人不會收到通知。
report-button = 停收並檢舉
report-done = 謝謝。你不會再收到此寄件人的郵件，本站管理員可以看到你的檢舉。
report-undo = 其實是寄給我的
mail-subject-from = 來自{ $name }：{ $subject }
mail-for-operator = 你的伺服器上有郵件需要你處理
mail-for-operator-detail = 請開啟管理頁面處理。指令「penpawn admin」會顯示該頁面的連結。
mail-state-awaiting = 寄給你的郵件須經本站管理員允許後才會寄出，因為同一來源在一天內填寫了太多新地址。在此期間你可以在這裡下棋。
mail-for-operator-waiting = 有寄件人要寫給的新地址超過了每日限額。
mail-for-operator-reported = 有收件人檢舉了郵件。
