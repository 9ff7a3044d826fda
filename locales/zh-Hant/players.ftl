## Players

player-link-revoked = 這個通往全部對局的連結已被更換、合併或刪除。如果該棋手有信箱地址，可在「我的對局」申請新連結。
player-too-many-holders = 一個座位最多可加入 { $most } 位棋手的列表。更換它的連結即可從所有列表中移除。
player-too-many-streams = 這位棋手已開啟 { $most } 個事件流，請先關閉一些。
player-address-unknown = 這個地址在這裡已沒有對局。
player-token-refused = 沒有新增任何對局。第 { $number } 個權杖：{ $why }
player-token-unknown = 這不是本伺服器的棋手權杖，請檢查是否複製完整。
player-join-has-address = 另一位棋手有一個這位沒有的地址。請把這位併入對方，或先讓兩者使用同一個地址。
player-mailed = 郵件已發出。其中的連結 24 小時內有效，請在要儲存對局的裝置上開啟。
opponent-not-invitable = 那一局沒有可以再次邀請的對手，請改填對方的名字和地址。
opponent-earlier-alone = 以前的對局只能用來指定對手，且不能與其他欄位同時使用。
opponent-earlier-one-screen = 以前的對手會受邀坐自己的座位。若在同一螢幕上對弈，只需填寫對方的名字。
form-from-elsewhere = 這個表單來自別的網站，因此沒有執行。
start-earlier = 以前的對手
start-somebody-new = 新的對手

## A home

home-waiting = 等你走棋
home-running = 進行中
home-finished = 已結束
home-one-screen = 同屏{ $variant }：{ $white } – { $black }
home-their-time = 對方還有 { $time }。
home-time-to-start = 須在 { $time }內開始。
home-unread = { $count } 條未讀留言
home-reissue = 對手認為你丟了連結。請開啟對局以保留座位。
home-settings = 設定
home-back = 返回我的對局
home-keep = 在此瀏覽器儲存我的對局
home-keep-help = 你自己的裝置可以儲存這個列表，並把新對局加入其中。
home-other-open = 開啟那個列表
home-join = 合併兩個列表
home-join-warning = 只有當這個列表是你自己的才可合併。否則，持有其連結的人將能替你走所有對局。
home-add = 加入我的對局
home-make = 不用信箱，建立列表
home-make-help = 不用郵件？此瀏覽器也可以自行儲存你的對局列表。
home-time-zone = 時區
home-time-zone-help = 用於郵件中的時間，例如 Asia/Taipei。
home-devices = 你的連結和裝置
home-link-help = 在另一臺裝置上開啟它，即可在那裡使用你的對局。請勿外傳：它可以替你走所有對局。
home-add-address-help = 有了信箱地址，遺失的連結可以透過郵件找回。
home-forget = 在此瀏覽器忘記我的對局
home-forget-help = 在共用的裝置上，可以讓瀏覽器忘記你的對局。對局照常進行，你的連結仍可開啟它們。
home-forgotten = 此瀏覽器已忘記你的對局。瀏覽歷史中可能仍有它們的連結。
home-rotate-help = 如果這個連結落到了別人手裡，請更換它。你的對局、比賽和俱樂部的連結也會一併更換。之後需要重新設定其他裝置和提醒。
home-rotated = 這是你的新連結，舊連結已失效。
home-all-games = 所有對局

## Links that cannot play

continue-as = 以{ $side }繼續
continue-watching = 這個連結只能觀戰。你是對局者嗎？
continue-help = 如果你是本局棋手，請在入座時用的瀏覽器裡開啟，或從相關郵件進入。如果你沒有留地址又丟了連結，對手可以重新發放你的座位。
dead-invitation = 對局已經開始
dead-link = 這個連結已失效

## Reissuing a seat

reissue-title = 對手丟了連結？
reissue-help = 對方沒有可接收連結的地址。在對局中提前三天告知後，你會得到一份新邀請轉交給對方。對方用原連結做任何操作都會取消告知。對方的筆記和條件著法會被清除，棋鍾照常計時，對局記錄會註明座位曾重新發放。
reissue-ask = 發出告知
reissue-cancel = 撤回告知
reissue-complete = 重新發放座位
reissue-present = 我的連結還在
reissue-notice = 據稱{ $player }的連結已丟失。若一直無人使用，座位可重新發放的時間：
reissue-notice-own = { $opponent }認為你丟了連結。若你不走棋也不回應，你的座位可被重新發放的時間：
reissue-warning = { $opponent }認為你丟了連結。請在 { $at } 之前走棋或回應，以保留座位。
reissue-record = { $side }的座位曾重新發放：
reissue-seat-open = 那個座位還沒有人，請改為重新邀請。
reissue-has-address = 對手有信箱地址，可以在「我的對局」取回連結。
reissue-challenger = 挑戰的發起人通過對局列表保有座位，因此不能重新發放。
reissue-computer = 與電腦的對局沒有可重新發放的座位。
reissue-no-notice = 目前沒有有效的告知。請先發出告知；舊連結一經使用，告知即取消。
reissue-too-early = 告知期到 { $at } 才結束。

## Challenges

challenges-title = 挑戰連結
challenges-help = 任何人開啟挑戰連結都可以和你開始一局，而且可以反覆使用。可以把它貼在棋社的佈告欄或簽名裡。
challenge-new = 新的挑戰連結
challenge-link = 可分享的連結
challenge-at-once = 最多同時進行的局數
challenge-make = 生成連結
challenge-end = 結束這個挑戰
challenge-running = 進行中：{ $count } 局，上限 { $most } 局。
challenge-side = { $variant }，你執{ $side }。
challenge-side-random = { $variant }，隨機分先。
challenge-set-up = 從指定局面開始。
challenge-headline = { $name }向你挑戰{ $variant }。
challenge-headline-unnamed = 有人向你挑戰{ $variant }。
challenge-own = 這是你自己的挑戰，把連結發給別人吧。
challenge-accept = 接受並開始
challenge-max-games = 一個挑戰可同時進行 1 到 { $most } 局。
challenge-full = 這個挑戰同時進行的對局已達上限（{ $count } 局）。請等有對局結束後再試。
challenge-gone = 這個挑戰已結束。
challenge-one-side = 在挑戰中你只執一方：white、black 或 random。
challenge-too-many = 一位棋手最多可有 { $most } 個挑戰，請先結束一個。
challenge-unknown = 這位棋手沒有這個挑戰。

## Webhooks and push

channels-title = 提醒
channel-end = 移除
channel-webhook = { $format }，位於 { $host }
channel-push = 瀏覽器，經由 { $host }
channel-unknown = 這個連結沒有這樣的 webhook 或訂閱。
channel-url-unreadable = 必須是以 https:// 或 http:// 開頭、不超過 { $most } 個字元的網址。
channel-off = 本伺服器已通過 { $setting } 關閉此功能。
channel-failed-status = 最近一次呼叫得到的狀態碼是 { $status }。
channel-unreachable = 最近一次呼叫沒有得到回應，或該主機的地址不允許呼叫。
webhook-title = 發到聊天或程式
webhook-help = 貼上 Slack 或 Discord 頻道的 webhook 網址、ntfy 主題的網址，或你自己程式的網址。它會收到你所有對局的訊息。
webhook-format = 格式
webhook-include-link = 同時傳送我的對局連結。看到它的人都能替我走棋。
webhook-add = 新增 webhook
webhook-added = 已新增 webhook。
webhook-secret = 它的金鑰
webhook-secret-help = 你的程式用它來驗證每次呼叫的簽名。
webhook-too-many = 這個連結最多可有 { $most } 個 webhook，請先移除一個。
webhook-not-public = 只會呼叫公開位址。伺服器的管理者可以用 PENPAWN_WEBHOOK_ALLOW 允許其他地址。
push-help = 這臺裝置可以在輪到你時通知你。
push-needs = 瀏覽器可以直接顯示提醒。這需要指令碼和 HTTPS；在 iPhone 上還需把「我的對局」新增到主畫面。
push-button = 開啟提醒
push-done = 這臺裝置已開啟提醒。
push-failed = 瀏覽器沒有允許提醒，請檢查它對本網站的設定。
push-key-unreadable = 必須是 base64url 編碼的 { $bytes } 個位元組。
push-service-unknown = 本伺服器不認識此瀏覽器的推送服務。管理者可以用 PENPAWN_PUSH_ALLOW 允許它。
hook-title = { $variant }：{ $white } – { $black }
hook-started = 對局已經開始。
mail-challenged = { $opponent }接受了你的{ $variant }挑戰。
mail-started = 你的{ $variant }對局已建立。
mail-joined = { $opponent }接受了你的邀請。
who-title = 請問是哪一位？
who-kept = { $named ->
    [yes] 此瀏覽器記住的是 { $name }。
   *[no] 此瀏覽器記住的是一位沒留名字的棋手。
}
who-new = { $named ->
    [yes] 我是 { $name }：切換為我
   *[no] 我是另一個人：切換為我
}
who-new-help = 瀏覽器將改為記住你。對方的對局照常進行。
who-once = { $named ->
    [yes] 僅這一次以 { $name } 的身分繼續
   *[no] 僅這一次以訪客身分繼續
}
who-once-help = { $named ->
    [yes] 適合借用後歸還的裝置。瀏覽器仍記住 { $name }，不會記住你，請保存好你的連結。
   *[no] 適合借用後歸還的裝置。瀏覽器仍記住原主人，不會記住你，請保存好你的連結。
}
who-same = { $named ->
    [yes] 我就是 { $name }
   *[no] 那就是我
}
who-same-help = 這會加入瀏覽器記住的那些對局。能開啟那些對局的人也能開啟它。
who-nobody = 讓瀏覽器忘記對方
who-only-way-back = 那份對局列表無法透過郵件找回，請它的主人先在「我的對局」的設定中保存連結。
home-leave = { $named ->
    [yes] 不是 { $name }？退出此瀏覽器
   *[no] 退出此瀏覽器
}
home-offered = 有人用你的地址開了這一局。
home-mine = 這是我的對局
home-vacation = 請假
home-vacation-help = 請假期間開始的對局同樣適用。走一步棋，該局的假期即告結束。
home-away-until = 你的假期到：
home-away-in-some = 你在部分對局中正在請假。
people-open = { $named ->
    [yes] 開啟 { $name } 的對局
   *[no] 開啟我的對局
}
people-several = 有幾個人共用這個地址。每個人都有自己的對局、設定和連結。
people-changed = 這個地址下的成員剛剛有變動，請重新選擇。
people-confirm-help = { $named ->
    [yes] { $name } 在此瀏覽器中申請了用這個地址接收所有對局的郵件。
   *[no] 你在此瀏覽器中申請了用這個地址接收所有對局的郵件。
}
addressee-question = { $named ->
    [yes] 這盤棋是給「{ $name }」的，這個信箱還沒有用過這個名字。這是誰？
   *[no] 這盤棋是給誰的？
}
addressee-held = { $named ->
    [yes] 這一局用的名字是「{ $name }」。如果那是共用此地址的另一個人，可以把它移到對方自己的列表。
   *[no] 這一局可以移到另一個人的列表。
}
addressee-me = 就是我
addressee-another = { $named ->
    [yes] { $name } 是共用此地址的另一個人
   *[no] 共用此地址的另一個人
}
address-title = 你的信箱地址
address-add = 新增地址
address-change = 更換地址
address-help = 我們會向該地址傳送驗證碼。確認後，你所有的對局、比賽和俱樂部都會寫信到那裡，寄往舊地址的連結隨即失效。
address-question = { $address } 是你的地址嗎？確認一次，所有郵件都能收到。在此之前，我們每天只寄少量郵件。
address-send = 寄驗證碼給我
address-decline = 不用了
address-sent = 郵件正在寄往 { $address }。請在這裡輸入其中的驗證碼。
address-code = 郵件中的驗證碼
address-confirm = 確認這個地址
address-confirmed = 你的地址已在所有對局中確認。
address-not-asked = 沒有等待確認的地址。請先申請驗證碼。
address-code-wrong = 這不是最新郵件中的驗證碼，或者它已過期。請核對，或重新申請。
join-own-invitation = 這是你自己發出的邀請，請轉交給對手。
game-move-ends-leave = 你正在請假。走棋會結束這一局的假期，棋鐘重新計時。
game-pgn-messages = 含留言的 PGN
my-games-erased-some = 你的名字和設定已刪除。列表中有些對局屬於另一份列表，仍顯示著名字。如果它們是你的，請在開局時用的瀏覽器中，或透過對局列表郵件，把那份列表也刪除。
leave-only-offered = 這一局是從別處用你的地址開的。請先確認它是你的，再重新請假。
address-offers-help = 你尚未確認屬於自己的對局和比賽會留在列表中，但郵件仍寄往舊地址。
who-nobody-help = 之後瀏覽器不再記住任何人。本頁面仍可使用。
home-back-from-leave = 歡迎回來，你的棋鐘已重新計時。
address-other = 使用其他地址
address-partial = 這份列表只有你在這裡開啟過的內容。確認一次 { $address }，它就會包含你所有的對局和比賽，以後的也在內。
address-confirmed-some = 你的地址已確認。列表中有些對局仍寫信到 { $address }。要一併更改，請把「我的對局」寄到該地址，再在那份列表中更換地址。
my-games-erase-partial = 這份列表只是你的資料的一部分。要全部刪除，請先確認你的地址。
people-none = 這個地址還沒有對局。要確認它，請在申請驗證碼的頁面上輸入郵件中的驗證碼。
address-moved = 你是否透過郵件裡的連結走過棋？那麼對局保存在你的地址下。確認一次地址，你的對局也會出現在此瀏覽器中。
alerts-ended = 你的提醒已停止：原來接收提醒的瀏覽器或聊天不再接收了。輪到你時可能不會有通知。
alerts-dismiss = 我不需要提醒
webhook-ntfy-limit = ntfy.sh 每天只接收來自整台伺服器的 250 則訊息，超出的會被拒收。
address-needs-game = 本站是私人站點，只寄信給在這裡有對局的人。請先開啟一份邀請，再新增你的地址。
address-too-many = 今天從這裡填寫的新地址太多，因此沒有寄出郵件。請明天再試，或使用你已收到的郵件中的連結。
challenge-one-game = 俱樂部內的挑戰只下一局。
challenge-rated-start = 讓子棋或指定局面的對局不能計等級分。
challenge-not-yours = 這是你自己的挑戰，或是向另一位會員發出的。
challenge-cursor = 這不是上一頁的「next」值。
challenge-list-off = 本伺服器沒有挑戰列表。你仍可以分享挑戰連結。
challenge-list-full = 你最多可以在列表中放 { $most } 個挑戰。請先撤下一個。
challenge-needs-club = 只有俱樂部內的挑戰才能指定對手或計等級分。
challenge-withdraw = 撤回
challenge-is-rated = 計等級分。
challenge-is-unrated = 不計等級分。
challenge-rated = 計入等級分和天梯
challenge-you-play = 你執{ $side }。
challenge-somebody = 某位棋手
challenges-open = 正在找對手的人
challenges-open-help = 選一個，對局就開始。
challenges-any-game = 所有棋種
challenges-show = 顯示
challenges-none = 目前沒有人在等。
challenges-offer = 向所有人約戰
challenges-offer-help = 它會連同你的名字顯示 14 天，每次只與一位對手對局。不會顯示任何地址。
challenges-all = 查看全部，或發起約戰
challenges-no-opponent = 沒有對手？
challenge-list = 放入列表
challenge-listed = 連同我的名字向所有人顯示 14 天
challenge-listed-until = 在列表中顯示至：
challenge-in-club-until = 在俱樂部頁面顯示至：
challenge-relist = 從現在起再顯示 14 天
challenge-unlist = 從列表撤下
challenge-no-address = 沒有你的地址，有人應戰時就無法寄郵件通知你，你可能會超時。
blocks-title = 你封鎖的人
block-too-many = 你最多可以封鎖 { $most } 位棋手。請先解除一個。
block-nobody = 這局棋沒有可封鎖的對手。
block-unknown = 這位棋手沒有這項封鎖。
block-refused = 你不能與這位棋手開始對局。
block-short = 封鎖
block-button = 封鎖對手
block-lift = 解除封鎖
block-holds = 你已封鎖對手。
block-help = 封鎖後，本局不能再留言或再戰，對局照常進行。如果雙方都使用「我的對局」，也不能再接受對方的挑戰。這裡無需註冊，所以對方仍可能換個名字再來。
webhook-tournament-help = 開賽、每一輪、每個結果和結束都會通知它。
webhook-public-link = 同時傳送公開頁面的連結
hook-paired = 新的對局已開始。
hook-result = { $white } – { $black }：{ $result }
hook-changed = 棋手或紀錄有變動。
challenge-game = { $variant }。
