club-new = 建立俱樂部
club-introduction = 俱樂部保存會員、等級分和歷屆冠軍。會員可在俱樂部頁面報名比賽和互相挑戰。
club-name = 俱樂部名稱
club-create = 建立俱樂部
club-create-help = 在你寄出連結或開始比賽之前，會員不會收到郵件。
club-page = 俱樂部
club-summary = 俱樂部，{ $count } 位會員
club-members = 會員
club-edit-members = 修改會員名單
club-tournaments = 比賽
club-ratings = 等級分：{ $variant }
club-ratings-help = 根據俱樂部內實際下過的對局，按 Glicko-2 計算。帶 ? 的等級分不足五局。偏差越小越可靠。
club-next = 開始「{ $name }」
club-next-help = { $format }。將立即開始，並通知全部 { $count } 位棋手。
club-gone = 這臺伺服器上沒有這個俱樂部。
club-full = 一個俱樂部最多舉辦 { $most } 項比賽。
club-no-season = 該賽事的最近一屆結束後才能開始下一屆。
club-has-tournament = 這項比賽已屬於一個俱樂部。
club-tournament-alone = 由比賽建立的俱樂部沿用該比賽的組織者和棋手。
club-member-unknown = 沒有會員使用這個 ID，或它出現了兩次。只有俱樂部的組織者能為會員報名。
club-needs-successor = 只有透過郵件寄給繼任者的連結才能接手俱樂部。
club-hand-over = 移交俱樂部
club-hand-over-help = 繼任者會收到一封郵件。對方接受後，你通往俱樂部及其比賽的連結即告失效。協辦人的連結和會員卡也會失效，卡片須由繼任者重新列印。
club-handing-over = 俱樂部正在移交給 { $address }。對方接受前仍由你管理。要撤回，請更換你的連結。
club-accept = 接手俱樂部
club-offered = { $named ->
    [yes] { $name } 請你今後管理這個俱樂部。你接受之前一切不變；接受後，只有你能修改會員名單和舉辦比賽。
   *[no] 組織者請你今後管理這個俱樂部。你接受之前一切不變；接受後，只有你能修改會員名單和舉辦比賽。
}
club-needs-member = 只有會員用自己的俱樂部連結才能這樣做。
club-needs-mail = 這需要郵件，而本伺服器不寄送郵件。
club-too-many-terms = 俱樂部會員自約對局的列表已達 { $most } 個上限。組織者可以刪除舊的列表。
club-chat-off = 俱樂部已為所有對局關閉留言。
club-links-together = 俱樂部的公開頁面能通到這裡。請在俱樂部頁面更換公開連結，這裡的也會一併更換。
club-member-link-ended = 這個連結已被更換，或屬於已退出俱樂部的人。請聯絡組織者，或查看「我的對局」。
club-post-unknown = 俱樂部沒有這則消息。
club-going = 俱樂部將於 { $at } 連同其所有內容被刪除。組織者可以取消。
club-challenges = 挑戰
club-challenges-you = { $name } 向你挑戰
club-challenges-one = { $name } 向 { $opponent } 挑戰
club-challenges-any = { $name } 想下一局
club-challenge = 向會員挑戰
club-any-member = 最先接受的會員
club-send-challenge = 發出挑戰
club-challenge-help = 它會在俱樂部頁面保留 14 天。不會向任何人顯示地址。
club-next-open = 開放「{ $name }」報名
club-next-open-help = { $format }。棋手到齊後，由你開始比賽。
club-other-seasons = 其他賽事的下一屆
club-you-are = 你的身分是 { $name }。
club-closed = 本俱樂部的會員、消息和對局只向會員顯示。如果你是會員，請使用自己的連結或會員卡，或查看：
club-chores = 等你處理
chore-appeals = 棋手來信：{ $count } 封
chore-applicants = 等待批准：{ $count } 人
club-open-events = 正在報名
club-enter = 報名
club-news = 消息
club-post = 發布消息
club-post-help = 會用郵件寄給已使用過連結的會員。
club-remove-post = 刪除
club-older-news = 更早的消息
club-own-link-help = 請勿外傳：拿到它的人可以在俱樂部的所有對局中以你的身分下棋。
club-ladder = 天梯：{ $variant }
club-ladder-help = 在計分挑戰中戰勝排在你上面的人，就取得其位置。
club-manage = 連結和設定
club-give-links = 把連結交給會員
club-links-help = 每位會員有一個長期有效的連結，可開啟本俱樂部和自己在其中的所有對局。他們在俱樂部任一比賽的連結也能通到這裡。
club-invite = 用郵件把連結寄給會員
club-uninvited = 將寄給有地址但尚未使用連結的 { $count } 人。
club-shows-members = 向任何持有公開連結的人顯示會員、等級分、消息和比賽
club-delete = 刪除俱樂部
club-rotate-help = 更換連結或地址還會終止所有協辦人的任命；更換連結會使所有會員卡失效。
cards-title = 給沒有地址的會員的卡片
cards-help = 卡片上以 QR 碼印著會員自己的連結，各項比賽通用，孩子有這一張就夠了。
cards-truth = 誰持有卡片，誰在這裡就是那位會員。因此能列印卡片的你，可以替他們走棋和認輸、以他們的名義留言，並閱讀他們的留言和筆記，而且不會留下紀錄。請告知孩子和家長。
cards-who = 只有沒有地址且尚未使用自己連結的會員才能獲得卡片。
cards-print = 列印本頁，沿線剪開。
cards-make = 製作卡片（{ $count } 張）
cards-none-for-member = 這位會員沒有卡片。
card-text = 掃描即可下棋。不要給別人看。教練有一份副本，能看到你的留言和筆記。
card-lost = 遺失了？
card-replace = 作廢並重做一張
member-score = { $wins } 勝 { $draws } 和 { $losses } 負
member-your-score = 你對這位會員 { $wins } 勝 { $draws } 和 { $losses } 負。
member-challenge = 挑戰
member-rating = { $variant }：
member-no-games = 還沒有。
member-result = { $result ->
    [won] 勝
    [drawn] 和
    [lost] 負
   *[running] 進行中
}
member-forfeit = { $result ->
    [won] 對方棄權
   *[lost] 棄權
}
club-no-such-member = 此連結下沒有這位會員。
