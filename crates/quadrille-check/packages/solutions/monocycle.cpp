#include "monocycle.h"

int main() {
    const Heading numbered[HEADINGS] = {WEST, SOUTH, EAST, NORTH};
    const Maze maze = read_maze(20);
    Pose start = {};
    Goal goal = {};
    std::cin >> start.row >> start.col >> start.colour >> start.heading;
    std::cin >> goal.row >> goal.col >> goal.colour;
    start.heading = numbered[start.heading];

    const int time = least_time(maze, start, goal);
    if (time == NO_ROUTE) {
        std::cout << "独轮车无法到达目标结点。\n";
    } else {
        std::cout << "独轮车最少需要" << time << "个单位时间到达目标结点。\n";
    }
}
