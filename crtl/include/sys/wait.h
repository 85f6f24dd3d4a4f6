#ifndef __PXX_SYS_WAIT_H
#define __PXX_SYS_WAIT_H

#include <signal.h>
#include <stdlib.h>

#define WNOHANG 1
#define WUNTRACED 2
#define WCONTINUED 8

pid_t wait(int *);
pid_t waitpid(pid_t, int *, int);

#endif
