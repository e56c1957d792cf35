#include "eight_moves.h"
