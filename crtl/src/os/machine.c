/* What the machine is, and how much of it the process uses and may use. */
#include <errno.h>
#include <sched.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "kernel.h"

int uname(struct utsname *names) { return kernel(CallUname, names); }

int gethostname(char *name, size_t room) {
    struct utsname names;
    uname(&names);
    return memccpy(name, names.nodename, 0, room) ? 0 : __pxx_fail(ENAMETOOLONG);
}

int getrlimit(int resource, struct rlimit *limit) { return recent_kernel(CallPrlimit64, 0, resource, NULL, limit); }
int setrlimit(int resource, const struct rlimit *limit) { return recent_kernel(CallPrlimit64, 0, resource, limit); }

/* The kernel's seconds are a word wide, whatever time_t is. */
int getrusage(int who, struct rusage *usage) {
    struct {
        long user[2], system[2], counts[14];
    } k;
    if (kernel(CallGetrusage, who, &k) < 0)
        return -1;
    *usage = (struct rusage){{k.user[0], k.user[1]}, {k.system[0], k.system[1]}};
    memcpy(&usage->ru_maxrss, k.counts, sizeof k.counts);
    return 0;
}

int sched_yield(void) { return kernel(CallSchedYield); }
ssize_t getrandom(void *bytes, size_t count, unsigned flags) { return recent_kernel(CallGetrandom, bytes, count, flags); }

static int processors(void) {
    unsigned allowed[256] = {0}, count = 0;
    kernel(CallSchedGetaffinity, 0, sizeof allowed, allowed);
    for (size_t i = 0; i < sizeof allowed / sizeof *allowed; i++)
        count += __builtin_popcount(allowed[i]);
    return count;
}

long sysconf(int name) {
    struct rlimit files;
    switch (name) {
    case _SC_CLK_TCK: return 100;
    case _SC_OPEN_MAX: return getrlimit(RLIMIT_NOFILE, &files) < 0 ? -1 : (long)files.rlim_cur;
    case _SC_PAGESIZE: return __pxx_page_size();
    case _SC_NPROCESSORS_CONF: case _SC_NPROCESSORS_ONLN: return processors();
    }
    return __pxx_fail(EINVAL);
}
