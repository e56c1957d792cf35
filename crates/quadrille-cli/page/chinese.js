// The page's words in Simplified Chinese.

/** @type {Record<string, string>} */
export const CHINESE = {
  // The frame
  Sliding: "滑块拼图",
  Monocycle: "独轮车",
  Judge: "评测",
  "Light or dark": "切换深浅色",
  "The server does not answer. Is “quadrille serve” still running?":
    "服务器没有响应。“quadrille serve”还在运行吗？",
  "This is past the page's limit of 1 MiB. The command line has none.":
    "内容超过了网页的 1 MiB 上限。命令行没有这个限制。",
  "Too many solvers are at work. Try again in a moment.": "同时进行的求解太多了，请稍后再试。",
  "The solver ran out of time. Start the server with a longer --time-limit.":
    "求解超时。可以用更大的 --time-limit 重新启动服务器。",

  // A game
  Board: "棋盘",
  Score: "得分",
  Best: "最高分",
  Moves: "步数",
  Time: "用时",
  Optimum: "最优",
  none: "无解",
  empty: "空",
  Hint: "提示",
  Autoplay: "自动玩",
  Solve: "求解",
  Size: "大小",
  "New game": "新游戏",
  "Undo brings the last game back.": "撤销可以回到上一局。",
  Save: "保存",
  Open: "打开",
  "Rewind (R)": "回到开头（R）",
  "Undo (U)": "撤销（U）",
  "Redo (Y)": "重做（Y）",
  "Play or pause (Space)": "播放或暂停（空格）",
  "One step (.)": "走一步（.）",
  "Moves made": "已走步数",
  "Moves a second": "每秒步数",
  "Move {0} of {1}": "第 {0} 步，共 {1} 步",
  North: "北",
  East: "东",
  South: "南",
  West: "西",
  "↑ up": "↑ 上",
  "↓ down": "↓ 下",
  "← left": "← 左",
  "→ right": "→ 右",
  "or WASD, hjkl, swipe": "或 WASD、hjkl、滑动",
  "undo, redo": "撤销、重做",
  "hint, new game": "提示、新游戏",
  "All tiles slide, and equal ones merge. Make 2048, then go as far as you can.":
    "所有方块一起滑动，相同的会合并。先合成 2048，再看看能走多远。",
  "Push tiles into the gap until they are in order.": "把方块推进空格，直到全部按顺序排好。",
  "Reach the goal on its colour. An arrow turns you, or rolls if you face that way. Each takes 1, and a roll advances the colour.":
    "要以终点的颜色到达终点。按方向键转向，已朝该方向时则前进。每次用时 1，前进会让车轮换到下一种颜色。",
  "The wheel is on colour {0}": "车轮着地的颜色是 {0}",
  "Rider at {0}, facing {1}, on colour {2}. Goal at {3}, on colour {4}.":
    "独轮车位于 {0}，朝{1}，颜色 {2}。终点位于 {3}，颜色 {4}。",

  // The solver
  "Thinking…": "思考中…",
  "Hint: {0}": "提示：{0}",
  "Hint: {0}. Moves to go: {1}": "提示：{0}。还需 {1} 步",
  "Moves to go: {0}": "还需 {0} 步",
  "There is no way to the goal.": "无法到达目标。",
  "Search time": "搜索时刻",
  "The search at time {0}": "搜索到时刻 {0}",
  "A cell has a dot for each colour on which it can be reached by then.":
    "格子里的每个圆点，表示到此刻已能以该颜色到达这一格。",

  // The end
  "You won!": "你赢了！",
  "You made 2048. Keep going?": "你合成了 2048。要继续吗？",
  "Keep going": "继续",
  Close: "关闭",
  "Game over": "游戏结束",
  "Score: {0}": "得分：{0}",
  "Solved!": "完成！",
  "Arrived!": "到达！",
  "Moves: {0}.": "用了 {0} 步。",
  "Time: {0}.": "用时 {0}。",
  "Optimum: {0}.": "最优是 {0}。",
  "That is the optimum.": "这就是最优解。",

  // The editors
  Edit: "编辑",
  Play: "开始玩",
  Clear: "清空",
  "Put in order": "按顺序排好",
  Cancel: "取消",
  Walls: "墙",
  Start: "起点",
  Goal: "终点",
  Heading: "朝向",
  "Start colour": "起点颜色",
  "Goal colour": "终点颜色",
  "Row {0}, column {1}": "第 {0} 行，第 {1} 列",
  "Type a power of two into each cell, or paste a whole board into the first.":
    "在格子里输入 2 的幂，或者把整个棋盘粘贴到第一格。",
  "Pick two tiles to swap them.": "依次选中两个方块即可交换。",
  "Click or drag on the maze. By keyboard, the arrows move and Space paints.":
    "在迷宫上点击或拖动。用键盘时，方向键移动光标，空格键落笔。",
  "This can be solved.": "这个局面有解。",
  "This cannot be solved. Swapping any two tiles would mend that.":
    "这个局面无解。任意交换两个方块就有解了。",

  // The judge
  Problem: "题目",
  Example: "示例",
  Format: "格式说明",
  Input: "输入",
  "Your program's output, if you want it compared": "你的程序的输出（需要对比时填写）",
  "Paste an input, and its exact output appears here.": "粘贴一份输入，标准输出就会显示在这里。",
  "Exact output": "标准输出",
  Copy: "复制",
  Why: "讲解",
  "This case is too large to show here. Use “quadrille explain”.":
    "这组数据太大，无法在这里讲解。请使用“quadrille explain”。",
  Case: "数据组",
  "Line {0}": "第 {0} 行",
  "Line {0}, column {1}": "第 {0} 行，第 {1} 列",
  "Go to the line": "跳到这一行",
  Accepted: "答案正确",
  "Wrong answer": "答案错误",
  "Presentation error: only white space differs": "格式错误，只有空白字符不同",
  "Expected, line {0}": "正确输出第 {0} 行",
  "Yours, line {0}": "你的输出第 {0} 行",
  "end of output": "输出结束",
};
