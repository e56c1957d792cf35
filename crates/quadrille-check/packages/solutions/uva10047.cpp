#include "monocycle.h"

int main() {
    int height = 0, width = 0;
    for (int number = 1; std::cin >> height >> width && height > 0; ++number) {
        Maze maze = read_maze(height);
        Pose start = {};
        Goal goal = {};
        for (int row = 0; row < height; ++row) {
            for (int col = 0; col < width; ++col) {
                char& cell = maze[row][col];
                if (cell == 'S') start = {row, col, 0, NORTH};
                if (cell == 'T') goal = {row, col, 0};
                if (cell != '#') cell = '.';
            }
        }

        if (number > 1) std::cout << '\n';
        std::cout << "Case #" << number << '\n';
        const int time = least_time(maze, start, goal);
        if (time == NO_ROUTE) {
            std::cout << "destination not reachable\n";
        } else {
            std::cout << "minimum time = " << time << " sec\n";
        }
    }
}
