/* The headers that other compilers' own headers bring in, so that a student never missed them. */
#ifdef __cplusplus
#include <algorithm>
#include <array>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <limits>
#include <numeric>
#include <string>
#else
#include <stdbool.h>
#include <time.h>
#endif
