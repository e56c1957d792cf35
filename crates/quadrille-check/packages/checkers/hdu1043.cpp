#include "eight.h"
