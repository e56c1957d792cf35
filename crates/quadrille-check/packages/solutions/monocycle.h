#include <iostream>
#include <queue>
#include <string>
#include <vector>

// Clockwise, so that a turn adds or subtracts 1.
enum Heading { NORTH, EAST, SOUTH, WEST };

const int HEADINGS = 4;
const int COLOURS = 5;
const int NO_ROUTE = -1;

// A `.` is road, and any other character is a wall.
using Maze = std::vector<std::string>;

struct Pose {
    int row, col, colour, heading;
};

struct Goal {
    int row, col, colour;
};

Maze read_maze(int height) {
    Maze maze(height);
    for (std::string& row : maze) std::cin >> row;
    return maze;
}

// Every action takes 1, so breadth-first search reaches each pose in its least time.
int least_time(const Maze& maze, const Pose& start, const Goal& goal) {
    const int row_step[HEADINGS] = {-1, 0, 1, 0};
    const int col_step[HEADINGS] = {0, 1, 0, -1};
    const int height = maze.size(), width = maze[0].size();
    std::vector<int> times(height * width * COLOURS * HEADINGS, NO_ROUTE);
    std::queue<Pose> queue;

    auto time_of = [&](const Pose& pose) -> int& {
        const int cell = pose.row * width + pose.col;
        return times[(cell * COLOURS + pose.colour) * HEADINGS + pose.heading];
    };
    auto visit = [&](const Pose& pose, int time) {
        if (pose.row < 0 || pose.row >= height || pose.col < 0 || pose.col >= width) return;
        if (maze[pose.row][pose.col] != '.' || time_of(pose) != NO_ROUTE) return;
        time_of(pose) = time;
        queue.push(pose);
    };

    visit(start, 0);
    while (!queue.empty()) {
        const Pose pose = queue.front();
        queue.pop();
        const int time = time_of(pose);
        if (pose.row == goal.row && pose.col == goal.col && pose.colour == goal.colour) return time;
        const int row = pose.row + row_step[pose.heading], col = pose.col + col_step[pose.heading];
        visit({row, col, (pose.colour + 1) % COLOURS, pose.heading}, time + 1);
        for (int turn : {1, HEADINGS - 1}) {
            visit({pose.row, pose.col, pose.colour, (pose.heading + turn) % HEADINGS}, time + 1);
        }
    }
    return NO_ROUTE;
}
