/** By the server's English. Each `{}` there is a value, which `{1}`, `{2}`… place here, translated if it is listed too. */
export const serverMessages: Record<string, string> = {
  "A file's name may have {} bytes.": "文件名最多 {1} 字节。",
  "You can keep {} files and custom levels, with {} levels and {} MiB in all. Remove one first.":
    "最多可保存 {1} 个文件和自定义关卡，总计不超过 {2} 关、{3} MiB。请先移除一个。",
  "You have no collection {}.": "你没有关卡集 {1}。",
  // Limits, and what any request can meet
  "Too many {} from your address. Try again in {} s.": "来自你的地址的{1}过多，请 {2} 秒后再试。",
  "new guests": "新游客",
  files: "文件",
  "One address may have {} connections open at once.": "同一地址最多同时建立 {1} 个连接。",
  "This body may be {} KiB at most.": "发送的内容不能超过 {1} KiB。",
  "A request must arrive within {} s, and a second more for each {} KiB of its body.":
    "请求须在 {1} 秒内送达，内容每多 {2} KiB 可延长一秒。",
  "Too many large files are on their way. Try again in a moment.": "正在传输的大文件太多，请稍后再试。",
  "The server is full: it has too many connections. Try again in a while.": "服务器已满：连接数过多，请过一会儿再试。",
  "The server is full: it takes {} sockets. Try again in a while.": "服务器已满：最多容纳 {1} 个连接，请过一会儿再试。",
  "The server is too busy. Try again in a moment.": "服务器繁忙，请稍后再试。",
  "The server is stopping. Matches go on when it is back.": "服务器正在关闭，恢复后对局将继续。",
  "The database is not available. Try again in a moment.": "数据库暂时不可用，请稍后再试。",
  "Something went wrong in the server. Its log says what.": "服务器出错了，详情见服务器日志。",
  "This server does not serve pages of the origin {}.": "本服务器不接受来自 {1} 的页面的请求。",
  "This token is unknown, or has been logged out.": "登录已失效，请重新登录。",
  "This needs a login.": "请先登录。",
  "This player is banned from this server.": "该玩家已被本服务器封禁。",
  "There is no level {}.": "没有 {1} 这一关。",
  "This match is over.": "对局已结束。",
  "A line may have {} moves. Undo some first.": "一局最多走 {1} 步，请先撤销一些。",

  // Sokoban files
  "A file may have {} MiB.": "文件不能超过 {1} MiB。",
  "A file may hold 5,000 levels, and this one has more.": "一个文件最多包含 5,000 关，这个文件超出了上限。",
  "The boards of one file may have 8,000,000 squares in all.": "一个文件中的地图总共不能超过 8,000,000 格。",
  "This is a ZIP archive. Unpack it first.": "这是 ZIP 压缩包，请先解压。",
  "This is no Sokoban collection: it has no board in XSB, SOK or SLC form.":
    "这不是推箱子关卡集：其中没有 XSB、SOK 或 SLC 格式的地图。",
  "The XML declares entities, which are not expanded.": "这个 XML 声明了实体，服务器不会展开实体。",
  'This is XML of the kind {}. Only SLC, "SokobanLevels", is read.':
    '这个 XML 的类型是 {1}，只能读取 SLC（"SokobanLevels"）。',
  "The XML is broken on line {}: {}.": "XML 第 {1} 行有误：{2}。",
  "The file declares the unknown encoding {}.": "文件声明了未知的编码 {1}。",
  "There is no encoding {}. Try utf-8, windows-1252 or gb18030.":
    "没有 {1} 这种编码，请试试 utf-8、windows-1252 或 gb18030。",
  "The run lengths of one file may expand to 32,000,000 symbols.":
    "一个文件中的重复计数展开后不能超过 32,000,000 个符号。",
  "This is not text, or it is UTF-16 without a BOM. If so, name its encoding.":
    "这不是文本文件，或者是没有 BOM 的 UTF-16。如果是后者，请指定编码。",
  "The file is not in the encoding {}.": "文件的编码不是 {1}。",
  "No level can be played. Level {} on line {}: {}": "没有可玩的关卡。第 {1} 关（第 {2} 行）：{3}",
  "Level {} on line {} is too large. A side may have {} squares, and brackets may nest {} deep.":
    "第 {1} 关（第 {2} 行）太大。每边最多 {3} 格，括号最多嵌套 {4} 层。",
  "The rule must be classic or locking, not {}.": "规则必须是经典或锁定，不能是 {1}。",
  "A row has {} in column {}.": "有一行的第 {2} 列出现了{1}。",
  "a tab": "制表符",
  "the stray character {}": "无效字符 {1}",
  "The board is Hexoban, which cannot be played here.": "这是六边形推箱子（Hexoban）地图，这里不支持。",
  "The board is {} by {} squares, and a side may have {}.": "地图为 {1} × {2} 格，而每边最多 {3} 格。",
  "Row {} has no square in column {}.": "地图第 {1} 行第 {2} 列不是有效的格子。",
  "The board has no player.": "地图上没有玩家。",
  "The board has {} players. Multiban levels cannot be played here.":
    "地图上有 {1} 个玩家，这里不支持多人（Multiban）关卡。",
  "The board has no box.": "地图上没有箱子。",
  "The board has {} {} but {} {}.": "地图上有 {1} 个{2}，却有 {3} 个{4}。",
  box: "箱子",
  boxes: "箱子",
  goal: "目标点",
  goals: "目标点",

  // Manufactoria codes
  "Line {}, column {}: {}": "第 {1} 行第 {2} 列：{3}",
  "Part {}, {}, {}.": "第 {1} 个零件 {2} {3}。",
  "must start with c, i, p, q, b, r, g or y": "必须以 c、i、p、q、b、r、g 或 y 开头",
  "needs a position such as 12:7 after its letter": "的字母后面需要有位置，例如 12:7",
  "needs f and a digit from 0 to {} after its position": "的位置后面需要有 f 和一个 0 到 {1} 的数字",
  "may have one h lane, then one v lane": "最多只能先有一条 h 通道，再有一条 v 通道",
  "has a lane, which only a crossing can have": "带有通道，但只有交叉带才能有通道",
  "needs b, r, g or y for its lane to write": "的通道需要用 b、r、g 或 y 指明写入的颜色",
  'must end here with ";"': '必须在这里以 ";" 结束',
  "Part {}, at {}:{}, needs the {}, which {} does not allow.":
    "第 {1} 个零件（位于 {2}:{3}）需要{4}，但关卡 {5} 不允许使用。",
  conveyor: "传送带",
  crossing: "交叉带",
  "blue/red branch": "蓝红分拣器",
  "yellow/green branch": "黄绿分拣器",
  "blue writer": "蓝色写入器",
  "red writer": "红色写入器",
  "green writer": "绿色写入器",
  "yellow writer": "黄色写入器",
  "the custom level {}": "{1}（自定义）",
  "This code is for {}, not for {}.": "这段代码属于关卡 {1}，而不是 {2}。",
  "A second code follows the first.": "第一段代码后面还跟着另一段代码。",
  'No "&code=" follows the level.': '关卡后面缺少 "&code="。',
  'This has no "?lvl=", and no level was chosen for it.': '这段代码没有 "?lvl="，也没有为它选择关卡。',
  'Level {} is a custom level, but its "ctm=" is missing.': '第 {1} 关是自定义关卡，但缺少 "ctm="。',
  'This holds no "ctm=", so no custom level.': '其中没有 "ctm="，因此不含自定义关卡。',
  "This holds no share code.": "其中没有分享代码。",
  "This is UTF-16, or not text at all. Save the codes as UTF-8.":
    "这是 UTF-16 文件，或者根本不是文本。请把代码保存为 UTF-8。",
  "A code may be {} bytes at most, not {}.": "代码最多 {1} 字节，现在有 {2} 字节。",
  "A file may hold {} {} at most, and this one has {}.": "一个文件最多包含 {1} {2}，这个文件有 {3} {2}。",
  bytes: "字节",
  codes: "段代码",
  "The codes before it used up the steps that one file is given. Check it again in a smaller file.":
    "前面的代码已用完一个文件的评测步数。请把它放进小一些的文件再检查。",
  "A tape holds only the letters b, r, g and y.": "纸带只能包含字母 b、r、g、y。",
  "A tape may have {} symbols at most, not {}.": "纸带最多 {1} 个符号，现在有 {2} 个。",

  // Manufactoria's custom levels
  "A custom level has six fields: name;description;tests;size;tools;binary;":
    "自定义关卡有六个字段：标题;任务;示例;场地大小;可用零件;是否显示为数字;",
  "A custom level may have {} {} at most, not {}.": "自定义关卡的{2}最多为 {1}，现在是 {3}。",
  "characters in its {}": "{1}字数",
  "symbols on a tape": "每条纸带的符号数",
  tests: "示例数",
  name: "标题",
  description: "任务",
  "The {} is not plain UTF-8 text.": "{1}不是 UTF-8 纯文本。",
  "Test {}, {}, must be a tape of b, r, g and y, a colon, and then * to accept, x to reject, or the tape to leave with.":
    "示例 {1}（{2}）的格式应为：由 b、r、g、y 组成的纸带，一个冒号，然后是 *（接受）、x（拒绝）或应输出的纸带。",
  "Test {}, {}, contradicts an earlier one.": "示例 {1}（{2}）与前面的示例矛盾。",
  "{}, not {}.": "{1}，不能是 {2}。",
  "The size must be an odd number from 5 to 15": "场地大小必须是 5 到 15 之间的奇数",
  "The tools must be a number from -1 to 3": "可用零件必须是 -1 到 3 之间的数",
  "The last field must be 0 or 1": "最后一个字段必须是 0 或 1",
};

/** What the server's XML library says of a broken file. */
export const xmlFaults: Record<string, string> = {
  "Could not determine tag type": "无法识别标签类型",
  "Error parsing document declaration/processing instruction": "文档声明或处理指令无法解析",
  "Error parsing comment": "注释无法解析",
  "Error parsing CDATA section": "CDATA 段无法解析",
  "Error parsing document type declaration": "文档类型声明无法解析",
  "Error parsing PCDATA section": "文本内容无法解析",
  "Error parsing start element tag": "开始标签无法解析",
  "Error parsing element attribute": "属性无法解析",
  "Error parsing end element tag": "结束标签无法解析",
  "Start-end tags mismatch": "开始标签与结束标签不匹配",
  "No document element found": "找不到根元素",
};
