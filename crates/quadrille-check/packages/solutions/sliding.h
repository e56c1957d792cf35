// The ways in which the gap can go. Opposite ways differ only in the lowest bit.
enum Direction { UP, DOWN, LEFT, RIGHT };

const int DIRECTIONS = 4;
const int OUTSIDE = -1;

int opposite(int direction) { return direction ^ 1; }

// The cells of a square frame are numbered from 0 in reading order.
int neighbour(int cell, int direction, int side) {
    switch (direction) {
        case UP: return cell >= side ? cell - side : OUTSIDE;
        case DOWN: return cell + side < side * side ? cell + side : OUTSIDE;
        case LEFT: return cell % side > 0 ? cell - 1 : OUTSIDE;
        case RIGHT: return cell % side + 1 < side ? cell + 1 : OUTSIDE;
        default: return OUTSIDE;
    }
}
