club-new = 建立俱乐部
club-introduction = 俱乐部保存会员、等级分和历届冠军。会员可在俱乐部页面报名比赛和互相挑战。
club-name = 俱乐部名称
club-create = 创建俱乐部
club-create-help = 在你发送链接或开始比赛之前，会员不会收到邮件。
club-page = 俱乐部
club-summary = 俱乐部，{ $count } 位会员
club-members = 会员
club-edit-members = 修改会员名单
club-tournaments = 比赛
club-ratings = 等级分：{ $variant }
club-ratings-help = 根据俱乐部内实际下过的对局，按 Glicko-2 计算。带 ? 的等级分不足五局。偏差越小越可靠。
club-next = 开始“{ $name }”
club-next-help = { $format }。将立即开始，并通知全部 { $count } 位棋手。
club-gone = 这台服务器上没有这个俱乐部。
club-full = 一个俱乐部最多举办 { $most } 项比赛。
club-no-season = 该赛事的最近一届结束后才能开始下一届。
club-has-tournament = 这项比赛已属于一个俱乐部。
club-tournament-alone = 由比赛建立的俱乐部沿用该比赛的组织者和棋手。
club-member-unknown = 没有会员使用这个 ID，或它出现了两次。只有俱乐部的组织者能为会员报名。
club-needs-successor = 只有通过邮件发给继任者的链接才能接手俱乐部。
club-hand-over = 移交俱乐部
club-hand-over-help = 继任者会收到一封邮件。对方接受后，你通往俱乐部及其比赛的链接即告失效。协办人的链接和会员卡也会失效，卡片须由继任者重新打印。
club-handing-over = 俱乐部正在移交给 { $address }。对方接受前仍由你管理。要撤回，请更换你的链接。
club-accept = 接手俱乐部
club-offered = { $named ->
    [yes] { $name } 请你今后管理这个俱乐部。你接受之前一切不变；接受后，只有你能修改会员名单和举办比赛。
   *[no] 组织者请你今后管理这个俱乐部。你接受之前一切不变；接受后，只有你能修改会员名单和举办比赛。
}
club-needs-member = 只有会员用自己的俱乐部链接才能这样做。
club-needs-mail = 这需要邮件，而本服务器不发送邮件。
club-too-many-terms = 俱乐部会员自约对局的列表已达 { $most } 个上限。组织者可以删除旧的列表。
club-chat-off = 俱乐部已为所有对局关闭留言。
club-links-together = 俱乐部的公开页面能通到这里。请在俱乐部页面更换公开链接，这里的也会一并更换。
club-member-link-ended = 这个链接已被更换，或属于已退出俱乐部的人。请联系组织者，或查看“我的对局”。
club-post-unknown = 俱乐部没有这条消息。
club-going = 俱乐部将于 { $at } 连同其所有内容被删除。组织者可以取消。
club-challenges = 挑战
club-challenges-you = { $name } 向你挑战
club-challenges-one = { $name } 向 { $opponent } 挑战
club-challenges-any = { $name } 想下一局
club-challenge = 向会员挑战
club-any-member = 最先接受的会员
club-send-challenge = 发出挑战
club-challenge-help = 它会在俱乐部页面保留 14 天。不会向任何人显示地址。
club-next-open = 开放“{ $name }”报名
club-next-open-help = { $format }。棋手到齐后，由你开始比赛。
club-other-seasons = 其他赛事的下一届
club-you-are = 你的身份是 { $name }。
club-closed = 本俱乐部的会员、消息和对局只向会员显示。如果你是会员，请使用自己的链接或会员卡，或查看：
club-chores = 等你处理
chore-appeals = 棋手来信：{ $count } 封
chore-applicants = 等待批准：{ $count } 人
club-open-events = 正在报名
club-enter = 报名
club-news = 消息
club-post = 发布消息
club-post-help = 会用邮件发给已使用过链接的会员。
club-remove-post = 删除
club-older-news = 更早的消息
club-own-link-help = 请勿外传：拿到它的人可以在俱乐部的所有对局中以你的身份下棋。
club-ladder = 天梯：{ $variant }
club-ladder-help = 在计分挑战中战胜排在你上面的人，就取得其位置。
club-manage = 链接和设置
club-give-links = 把链接交给会员
club-links-help = 每位会员有一个长期有效的链接，可打开本俱乐部和自己在其中的所有对局。他们在俱乐部任一比赛的链接也能通到这里。
club-invite = 用邮件把链接发给会员
club-uninvited = 将发给有地址但尚未使用链接的 { $count } 人。
club-shows-members = 向任何持有公开链接的人显示会员、等级分、消息和比赛
club-delete = 删除俱乐部
club-rotate-help = 更换链接或地址还会终止所有协办人的任命；更换链接会使所有会员卡失效。
cards-title = 给没有地址的会员的卡片
cards-help = 卡片上以二维码印着会员自己的链接，各项比赛通用，孩子有这一张就够了。
cards-truth = 谁持有卡片，谁在这里就是那位会员。因此能打印卡片的你，可以替他们走棋和认输、以他们的名义留言，并阅读他们的留言和笔记，而且不会留下记录。请告知孩子和家长。
cards-who = 只有没有地址且尚未使用自己链接的会员才能获得卡片。
cards-print = 打印本页，沿线剪开。
cards-make = 制作卡片（{ $count } 张）
cards-none-for-member = 这位会员没有卡片。
card-text = 扫码即可下棋。不要给别人看。教练有一份副本，能看到你的留言和笔记。
card-lost = 丢了？
card-replace = 作废并重做一张
member-score = { $wins } 胜 { $draws } 和 { $losses } 负
member-your-score = 你对这位会员 { $wins } 胜 { $draws } 和 { $losses } 负。
member-challenge = 挑战
member-rating = { $variant }：
member-no-games = 还没有。
member-result = { $result ->
    [won] 胜
    [drawn] 和
    [lost] 负
   *[running] 进行中
}
member-forfeit = { $result ->
    [won] 对方弃权
   *[lost] 弃权
}
club-no-such-member = 此链接下没有这位会员。
