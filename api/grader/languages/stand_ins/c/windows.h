/* As much of Windows's header as a console game commonly uses. */
#pragma once
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define Sleep(milliseconds) usleep((milliseconds) * 1000)
