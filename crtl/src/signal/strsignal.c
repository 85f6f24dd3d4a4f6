#include <signal.h>
#include <stdio.h>
#include <string.h>

char *strsignal(int number) {
    static const char *const texts[] = {
        "Hangup", "Interrupt", "Quit", "Illegal instruction", "Trace/breakpoint trap", "Aborted", "Bus error",
        "Floating point exception", "Killed", "User defined signal 1", "Segmentation fault", "User defined signal 2",
        "Broken pipe", "Alarm clock", "Terminated", "Stack fault", "Child exited", "Continued", "Stopped (signal)",
        "Stopped", "Stopped (tty input)", "Stopped (tty output)", "Urgent I/O condition", "CPU time limit exceeded",
        "File size limit exceeded", "Virtual timer expired", "Profiling timer expired", "Window changed",
        "I/O possible", "Power failure", "Bad system call",
    };
    enum { FIRST_REAL_TIME = 34 };
    static char room[32];
    if (number >= 1 && number <= SIGSYS)
        return (char *)texts[number - 1];
    if (number >= FIRST_REAL_TIME && number < NSIG)
        sprintf(room, "Real-time signal %d", number - FIRST_REAL_TIME);
    else
        sprintf(room, "Unknown signal %d", number);
    return room;
}
