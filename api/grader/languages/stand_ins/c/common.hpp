/* What most C++ programs include, compiled once, since reading it takes longer than all the rest.
   It has nothing that usual.h would not give them. */
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <limits>
#include <string>
#include <vector>
