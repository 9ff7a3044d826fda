## Players

player-link-revoked = 这个通往全部对局的链接已被更换、合并或删除。如果该棋手有邮箱地址，可在“我的对局”申请新链接。
player-too-many-holders = 一个座位最多可加入 { $most } 位棋手的列表。更换它的链接即可从所有列表中移除。
player-too-many-streams = 这位棋手已打开 { $most } 个事件流，请先关闭一些。
player-address-unknown = 这个地址在这里已没有对局。
player-token-refused = 没有添加任何对局。第 { $number } 个令牌：{ $why }
player-token-unknown = 这不是本服务器的棋手令牌，请检查是否复制完整。
player-join-has-address = 另一位棋手有一个这位没有的地址。请把这位并入对方，或先让两者使用同一个地址。
player-mailed = 邮件已发出。其中的链接 24 小时内有效，请在要保存对局的设备上打开。
opponent-not-invitable = 那一局没有可以再次邀请的对手，请改填对方的名字和地址。
opponent-earlier-alone = 以前的对局只能用来指定对手，且不能与其他字段同时使用。
opponent-earlier-one-screen = 以前的对手会受邀坐自己的座位。若在同一屏幕上对弈，只需填写对方的名字。
form-from-elsewhere = 这个表单来自别的网站，因此没有执行。
start-earlier = 以前的对手
start-somebody-new = 新的对手

## A home

home-waiting = 等你走棋
home-running = 进行中
home-finished = 已结束
home-one-screen = 同屏{ $variant }：{ $white } – { $black }
home-their-time = 对方还有 { $time }。
home-time-to-start = 须在 { $time }内开始。
home-unread = { $count } 条未读留言
home-reissue = 对手认为你丢了链接。请打开对局以保留座位。
home-settings = 设置
home-back = 返回我的对局
home-keep = 在此浏览器保存我的对局
home-keep-help = 你自己的设备可以保存这个列表，并把新对局加入其中。
home-other-open = 打开那个列表
home-join = 合并两个列表
home-join-warning = 只有当这个列表是你自己的才可合并。否则，持有其链接的人将能替你走所有对局。
home-add = 加入我的对局
home-make = 不用邮箱，建立列表
home-make-help = 不用邮件？此浏览器也可以自行保存你的对局列表。
home-time-zone = 时区
home-time-zone-help = 用于邮件中的时间，例如 Asia/Shanghai。
home-devices = 你的链接和设备
home-link-help = 在另一台设备上打开它，即可在那里使用你的对局。请勿外传：它可以替你走所有对局。
home-add-address-help = 有了邮箱地址，丢失的链接可以通过邮件找回。
home-forget = 在此浏览器忘记我的对局
home-forget-help = 在共用的设备上，可以让浏览器忘记你的对局。对局照常进行，你的链接仍可打开它们。
home-forgotten = 此浏览器已忘记你的对局。浏览历史中可能仍有它们的链接。
home-rotate-help = 如果这个链接落到了别人手里，请更换它。你的对局、比赛和俱乐部的链接也会一并更换。之后需要重新设置其他设备和提醒。
home-rotated = 这是你的新链接，旧链接已失效。
home-all-games = 所有对局

## Links that cannot play

continue-as = 以{ $side }继续
continue-watching = 这个链接只能观战。你是对局者吗？
continue-help = 如果你是本局棋手，请在入座时用的浏览器里打开，或从相关邮件进入。如果你没有留地址又丢了链接，对手可以重新发放你的座位。
dead-invitation = 对局已经开始
dead-link = 这个链接已失效

## Reissuing a seat

reissue-title = 对手丢了链接？
reissue-help = 对方没有可接收链接的地址。在对局中提前三天告知后，你会得到一份新邀请转交给对方。对方用原链接做任何操作都会取消告知。对方的笔记和条件着法会被清除，棋钟照常计时，对局记录会注明座位曾重新发放。
reissue-ask = 发出告知
reissue-cancel = 撤回告知
reissue-complete = 重新发放座位
reissue-present = 我的链接还在
reissue-notice = 据称{ $player }的链接已丢失。若一直无人使用，座位可重新发放的时间：
reissue-notice-own = { $opponent }认为你丢了链接。若你不走棋也不回应，你的座位可被重新发放的时间：
reissue-warning = { $opponent }认为你丢了链接。请在 { $at } 之前走棋或回应，以保留座位。
reissue-record = { $side }的座位曾重新发放：
reissue-seat-open = 那个座位还没有人，请改为重新邀请。
reissue-has-address = 对手有邮箱地址，可以在“我的对局”取回链接。
reissue-challenger = 挑战的发起人通过对局列表保有座位，因此不能重新发放。
reissue-computer = 与电脑的对局没有可重新发放的座位。
reissue-no-notice = 目前没有有效的告知。请先发出告知；旧链接一经使用，告知即取消。
reissue-too-early = 告知期到 { $at } 才结束。

## Challenges

challenges-title = 挑战链接
challenges-help = 任何人打开挑战链接都可以和你开始一局，而且可以反复使用。可以把它贴在棋社的布告栏或签名里。
challenge-new = 新的挑战链接
challenge-link = 可分享的链接
challenge-at-once = 最多同时进行的局数
challenge-make = 生成链接
challenge-end = 结束这个挑战
challenge-running = 进行中：{ $count } 局，上限 { $most } 局。
challenge-side = { $variant }，你执{ $side }。
challenge-side-random = { $variant }，随机分先。
challenge-set-up = 从指定局面开始。
challenge-headline = { $name }向你挑战{ $variant }。
challenge-headline-unnamed = 有人向你挑战{ $variant }。
challenge-own = 这是你自己的挑战，把链接发给别人吧。
challenge-accept = 接受并开始
challenge-max-games = 一个挑战可同时进行 1 到 { $most } 局。
challenge-full = 这个挑战同时进行的对局已达上限（{ $count } 局）。请等有对局结束后再试。
challenge-gone = 这个挑战已结束。
challenge-one-side = 在挑战中你只执一方：white、black 或 random。
challenge-too-many = 一位棋手最多可有 { $most } 个挑战，请先结束一个。
challenge-unknown = 这位棋手没有这个挑战。

## Webhooks and push

channels-title = 提醒
channel-end = 移除
channel-webhook = { $format }，位于 { $host }
channel-push = 浏览器，经由 { $host }
channel-unknown = 这个链接没有这样的 webhook 或订阅。
channel-url-unreadable = 必须是以 https:// 或 http:// 开头、不超过 { $most } 个字符的网址。
channel-off = 本服务器已通过 { $setting } 关闭此功能。
channel-failed-status = 最近一次调用得到的状态码是 { $status }。
channel-unreachable = 最近一次调用没有得到回应，或该主机的地址不允许调用。
webhook-title = 发到聊天或程序
webhook-help = 粘贴 Slack 或 Discord 频道的 webhook 网址、ntfy 主题的网址，或你自己程序的网址。它会收到你所有对局的消息。
webhook-format = 格式
webhook-include-link = 同时发送我的对局链接。看到它的人都能替我走棋。
webhook-add = 添加 webhook
webhook-added = 已添加 webhook。
webhook-secret = 它的密钥
webhook-secret-help = 你的程序用它来验证每次调用的签名。
webhook-too-many = 这个链接最多可有 { $most } 个 webhook，请先移除一个。
webhook-not-public = 只会调用公网地址。服务器的管理者可以用 PENPAWN_WEBHOOK_ALLOW 允许其他地址。
push-help = 这台设备可以在轮到你时通知你。
push-needs = 浏览器可以直接显示提醒。这需要脚本和 HTTPS；在 iPhone 上还需把“我的对局”添加到主屏幕。
push-button = 开启提醒
push-done = 这台设备已开启提醒。
push-failed = 浏览器没有允许提醒，请检查它对本网站的设置。
push-key-unreadable = 必须是 base64url 编码的 { $bytes } 个字节。
push-service-unknown = 本服务器不认识此浏览器的推送服务。管理者可以用 PENPAWN_PUSH_ALLOW 允许它。
hook-title = { $variant }：{ $white } – { $black }
hook-started = 对局已经开始。
mail-challenged = { $opponent }接受了你的{ $variant }挑战。
mail-started = 你的{ $variant }对局已建立。
mail-joined = { $opponent }接受了你的邀请。
who-title = 请问是哪一位？
who-kept = { $named ->
    [yes] 此浏览器记住的是 { $name }。
   *[no] 此浏览器记住的是一位没留名字的棋手。
}
who-new = { $named ->
    [yes] 我是 { $name }：切换为我
   *[no] 我是另一个人：切换为我
}
who-new-help = 浏览器将改为记住你。对方的对局照常进行。
who-once = { $named ->
    [yes] 仅这一次以 { $name } 的身份继续
   *[no] 仅这一次以访客身份继续
}
who-once-help = { $named ->
    [yes] 适合借用后归还的设备。浏览器仍记住 { $name }，不会记住你，请保存好你的链接。
   *[no] 适合借用后归还的设备。浏览器仍记住原主人，不会记住你，请保存好你的链接。
}
who-same = { $named ->
    [yes] 我就是 { $name }
   *[no] 那就是我
}
who-same-help = 这会加入浏览器记住的那些对局。能打开那些对局的人也能打开它。
who-nobody = 让浏览器忘记对方
who-only-way-back = 那份对局列表无法通过邮件找回，请它的主人先在“我的对局”的设置中保存链接。
home-leave = { $named ->
    [yes] 不是 { $name }？退出此浏览器
   *[no] 退出此浏览器
}
home-offered = 有人用你的地址开了这一局。
home-mine = 这是我的对局
home-vacation = 请假
home-vacation-help = 请假期间开始的对局同样适用。走一步棋，该局的假期即告结束。
home-away-until = 你的假期到：
home-away-in-some = 你在部分对局中正在请假。
people-open = { $named ->
    [yes] 打开 { $name } 的对局
   *[no] 打开我的对局
}
people-several = 有几个人共用这个地址。每个人都有自己的对局、设置和链接。
people-changed = 这个地址下的成员刚刚有变动，请重新选择。
people-confirm-help = { $named ->
    [yes] { $name } 在此浏览器中申请了用这个地址接收所有对局的邮件。
   *[no] 你在此浏览器中申请了用这个地址接收所有对局的邮件。
}
addressee-question = { $named ->
    [yes] 这盘棋是给“{ $name }”的，这个邮箱还没有用过这个名字。这是谁？
   *[no] 这盘棋是给谁的？
}
addressee-held = { $named ->
    [yes] 这一局用的名字是“{ $name }”。如果那是共用此地址的另一个人，可以把它移到对方自己的列表。
   *[no] 这一局可以移到另一个人的列表。
}
addressee-me = 就是我
addressee-another = { $named ->
    [yes] { $name } 是共用此地址的另一个人
   *[no] 共用此地址的另一个人
}
address-title = 你的邮箱地址
address-add = 添加地址
address-change = 更换地址
address-help = 我们会向该地址发送验证码。确认后，你所有的对局、比赛和俱乐部都会写信到那里，发往旧地址的链接随即失效。
address-question = { $address } 是你的地址吗？确认一次，所有邮件都能收到。在此之前，我们每天只发少量邮件。
address-send = 给我发验证码
address-decline = 不用了
address-sent = 邮件正在发往 { $address }。请在这里输入其中的验证码。
address-code = 邮件中的验证码
address-confirm = 确认这个地址
address-confirmed = 你的地址已在所有对局中确认。
address-not-asked = 没有等待确认的地址。请先申请验证码。
address-code-wrong = 这不是最新邮件中的验证码，或者它已过期。请核对，或重新申请。
join-own-invitation = 这是你自己发出的邀请，请转交给对手。
game-move-ends-leave = 你正在请假。走棋会结束这一局的假期，棋钟重新计时。
game-pgn-messages = 含留言的 PGN
my-games-erased-some = 你的名字和设置已删除。列表中有些对局属于另一份列表，仍显示着名字。如果它们是你的，请在开局时用的浏览器中，或通过对局列表邮件，把那份列表也删除。
leave-only-offered = 这一局是从别处用你的地址开的。请先确认它是你的，再重新请假。
address-offers-help = 你尚未确认属于自己的对局和比赛会留在列表中，但邮件仍发往旧地址。
who-nobody-help = 之后浏览器不再记住任何人。本页面仍可使用。
home-back-from-leave = 欢迎回来，你的棋钟已重新计时。
address-other = 使用其他地址
address-partial = 这份列表只有你在这里打开过的内容。确认一次 { $address }，它就会包含你所有的对局和比赛，以后的也在内。
address-confirmed-some = 你的地址已确认。列表中有些对局仍写信到 { $address }。要一并更改，请把“我的对局”发到该地址，再在那份列表中更换地址。
my-games-erase-partial = 这份列表只是你的资料的一部分。要全部删除，请先确认你的地址。
people-none = 这个地址还没有对局。要确认它，请在申请验证码的页面上输入邮件中的验证码。
address-moved = 你是否通过邮件里的链接走过棋？那么对局保存在你的地址下。确认一次地址，你的对局也会出现在此浏览器中。
alerts-ended = 你的提醒已停止：原来接收提醒的浏览器或聊天不再接收了。轮到你时可能不会有通知。
alerts-dismiss = 我不需要提醒
webhook-ntfy-limit = ntfy.sh 每天只接收来自整台服务器的 250 条消息，超出的会被拒收。
address-needs-game = 本站是私人站点，只给在这里有对局的人发邮件。请先打开一份邀请，再添加你的地址。
address-too-many = 今天从这里填写的新地址太多，因此没有发出邮件。请明天再试，或使用你已收到的邮件中的链接。
challenge-one-game = 俱乐部内的挑战只下一局。
challenge-rated-start = 让子棋或指定局面的对局不能计等级分。
challenge-not-yours = 这是你自己的挑战，或是向另一位会员发出的。
challenge-cursor = 这不是上一页的“next”值。
challenge-list-off = 本服务器没有挑战列表。你仍可以分享挑战链接。
challenge-list-full = 你最多可以在列表中放 { $most } 个挑战。请先撤下一个。
challenge-needs-club = 只有俱乐部内的挑战才能指定对手或计等级分。
challenge-withdraw = 撤回
challenge-is-rated = 计等级分。
challenge-is-unrated = 不计等级分。
challenge-rated = 计入等级分和天梯
challenge-you-play = 你执{ $side }。
challenge-somebody = 某位棋手
challenges-open = 正在找对手的人
challenges-open-help = 选一个，对局就开始。
challenges-any-game = 所有棋种
challenges-show = 显示
challenges-none = 目前没有人在等。
challenges-offer = 向所有人约战
challenges-offer-help = 它会连同你的名字显示 14 天，每次只与一位对手对局。不会显示任何地址。
challenges-all = 查看全部，或发起约战
challenges-no-opponent = 没有对手？
challenge-list = 放入列表
challenge-listed = 连同我的名字向所有人显示 14 天
challenge-listed-until = 在列表中显示至：
challenge-in-club-until = 在俱乐部页面显示至：
challenge-relist = 从现在起再显示 14 天
challenge-unlist = 从列表撤下
challenge-no-address = 没有你的地址，有人应战时就无法发邮件通知你，你可能会超时。
blocks-title = 你屏蔽的人
block-too-many = 你最多可以屏蔽 { $most } 位棋手。请先解除一个。
block-nobody = 这局棋没有可屏蔽的对手。
block-unknown = 这位棋手没有这条屏蔽。
block-refused = 你不能与这位棋手开始对局。
block-short = 屏蔽
block-button = 屏蔽对手
block-lift = 解除屏蔽
block-holds = 你已屏蔽对手。
block-help = 屏蔽后，本局不能再留言或再战，对局照常进行。如果双方都使用“我的对局”，也不能再接受对方的挑战。这里无需注册，所以对方仍可能换个名字再来。
webhook-tournament-help = 开赛、每一轮、每个结果和结束都会通知它。
webhook-public-link = 同时发送公开页面的链接
hook-paired = 新的对局已开始。
hook-result = { $white } – { $black }：{ $result }
hook-changed = 棋手或记录有变动。
challenge-game = { $variant }。
