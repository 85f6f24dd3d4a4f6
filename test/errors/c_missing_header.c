#error stop here /* error: #error stop here */
#include "absent.h" /* error: cannot find the header 'absent.h' */
