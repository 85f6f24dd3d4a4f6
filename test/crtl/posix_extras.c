/* Directories, waiting for descriptors, terminals, limits, long options and the small headers. */
/* test: status 4 */
/* test: stderr : cannot open x: No such file or directory */
#include <byteswap.h>
#include <dirent.h>
#include <endian.h>
#include <err.h>
#include <errno.h>
#include <getopt.h>
#include <libgen.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/utsname.h>
#include <termios.h>
#include <tgmath.h>
#include <uchar.h>
#include <unistd.h>
#include <utime.h>

#define SHOW(call) printf("%s = %lld\n", #call, (long long)(call))

static int is_seventh(const struct dirent *entry) { return strchr(entry->d_name, '7') != NULL; }

static void directories(void) {
    char name[220];
    struct dirent **list, *entry;
    struct stat status;
    mkdir("folder", 0777);
    DIR *d = opendir("folder");
    for (int i = 0; i < 30; i++) {
        sprintf(name, "%-200d", i);
        close(openat(dirfd(d), name, O_CREAT | O_WRONLY, 0666));
    }
    int count = scandir("folder", &list, is_seventh, alphasort), removed = 0;
    for (int i = 0; i < count; free(list[i++]))
        printf("%.3s", list[i]->d_name);
    free(list);
    rewinddir(d);
    while ((entry = readdir(d)))
        removed += unlinkat(dirfd(d), entry->d_name, 0) == 0;
    SHOW(removed);
    SHOW(flock(dirfd(d), LOCK_EX | LOCK_NB));
    SHOW(closedir(d));
    SHOW(utime("folder", &(struct utimbuf){5, 6}) || stat("folder", &status) ? -1 : status.st_mtime);
    SHOW(rmdir("folder"));
    SHOW(!opendir("/dev/null") && errno == ENOTDIR);
}

static void waiting(void) {
    int ends[2], available;
    char first[3] = "", second[8] = "";
    fd_set readable, writable;
    pipe(ends);
    struct pollfd watched = {ends[0], POLLIN};
    SHOW(poll(&watched, 1, 1));
    for (int pass = 0; pass < 2; pass++) {
        FD_ZERO(&readable);
        FD_SET(ends[0], &readable);
        FD_ZERO(&writable);
        FD_SET(ends[1], &writable);
        printf("%d ", select(ends[1] + 1, &readable, &writable, NULL, &(struct timeval){1, 0}));
        printf("%d %d\n", FD_ISSET(ends[0], &readable), FD_ISSET(ends[1], &writable));
        SHOW(writev(ends[1], (struct iovec[]){{"a", 1}, {"bc", 2}}, 2));
    }
    SHOW(poll(&watched, 1, -1) == 1 && watched.revents == POLLIN);
    SHOW(ioctl(ends[0], FIONREAD, &available) ? -1 : available);
    SHOW(readv(ends[0], (struct iovec[]){{first, 2}, {second, 7}}, 2));
    printf("%s %s\n", first, second);
}

static void terminals(void) {
    struct termios attributes;
    struct winsize size = {24, 80};
    SHOW(tcgetattr(0, &attributes) < 0 && errno == ENOTTY);
    int fd = open("/dev/ptmx", O_RDWR | O_NOCTTY);
    SHOW(tcgetattr(fd, &attributes));
    SHOW(attributes.c_lflag & (ECHO | ICANON));
    cfmakeraw(&attributes);
    attributes.c_cc[VTIME] = 3;
    SHOW(tcsetattr(fd, TCSAFLUSH, &attributes) || tcgetattr(fd, &attributes));
    printf("%x %d %d\n", attributes.c_lflag & (ECHO | ICANON), attributes.c_cc[VMIN], attributes.c_cc[VTIME]);
    SHOW(ioctl(fd, TIOCSWINSZ, &size) || ioctl(fd, TIOCGWINSZ, memset(&size, 0, sizeof size)) ? -1 : size.ws_col);
}

static void machine(void) {
    struct utsname names;
    struct rlimit limit;
    struct rusage usage;
    char host[MAXHOSTNAMELEN + 1];
    SHOW(uname(&names) || gethostname(host, sizeof host) || strcmp(host, names.nodename));
    puts(names.sysname);
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = 100;
    SHOW(setrlimit(RLIMIT_NOFILE, &limit));
    SHOW(sysconf(_SC_OPEN_MAX));
    SHOW(sysconf(_SC_NPROCESSORS_ONLN) > 0);
    SHOW(getrusage(RUSAGE_SELF, &usage) == 0 && usage.ru_maxrss > 0 && usage.ru_utime.tv_usec < 1000000);
}

static void long_options(void) {
    static int flag;
    static const struct option words[] = {
        {"verbose", no_argument, &flag, 7}, {"version", no_argument, NULL, 'V'}, {"out", required_argument, NULL, 'o'},
        {"outline", optional_argument, NULL, 'l'}, {0},
    };
    char *argv[] = {"tool", "--verb", "operand", "--ver", "--out", "a", "--outl=b", "--outline", "-oc", "--version=1",
                    "--other", "--out=", NULL};
    for (int code, index = -1; (code = getopt_long(12, argv, ":o:", words, &index)) != -1; index = -1)
        printf("%c(%s)%d ", code ? code : '0' + flag, optarg ? optarg : "", index);
    puts(argv[optind]);
}

static void small_headers(void) {
    static const char paths[][12] = {"/usr/lib", "/usr/", "usr", "/", "", "a//b//"};
    char text[12];
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        printf("%s ", dirname(strcpy(text, paths[i])));
        puts(basename(strcpy(text, paths[i])));
    }
    SHOW(strerror_r(ENOENT, text, sizeof text) == ERANGE);
    printf("%s, %s, ", text, strsignal(SIGSEGV));
    puts(strsignal(99));
    printf("%x %x %d %d\n", htobe32(0x11223344), bswap_16(0x1122), BYTE_ORDER, MAX(roundup(5, 4), 3));
    printf("%d %d %g %g\n", (int)sizeof sqrt(2.0f), (int)sizeof pow(2.0f, 2), fabs(-3), fma(2, 3.0f, 4));
    char16_t unit;
    SHOW(mbrtoc16(&unit, "x", 1, &(mbstate_t){0}) == 1 && c32rtomb(text, unit, &(mbstate_t){0}) == 1 ? *text : 0);
}

int main(void) {
    directories();
    waiting();
    terminals();
    machine();
    long_options();
    small_headers();
    errno = ENOENT;
    err(4, "cannot open %s", "x");
}
