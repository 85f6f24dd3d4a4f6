/* Descriptors, paths, mapped memory, child processes and options. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static void show(const char *call, long long result) {
    printf("%s = %lld%s%s\n", call, result, result < 0 ? ", " : "", result < 0 ? strerror(errno) : "");
}

#define SHOW(call) show(#call, call)

static void descriptors(void) {
    char text[16] = "";
    umask(022);
    SHOW(open("file", O_RDONLY));
    int fd = open("file", O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666), copy = dup(fd);
    SHOW(write(fd, "0123456789", 10));
    SHOW(pwrite(fd, "ab", 2, 3));
    SHOW(lseek(copy, -8, SEEK_CUR));
    SHOW(read(fd, text, 4));
    SHOW(pread(fd, text + 4, 8, 8));
    puts(text);
    SHOW(lseek(fd, 5000000000, SEEK_SET));
    SHOW(fcntl(fd, F_GETFD));
    SHOW(fcntl(copy, F_GETFL) & O_ACCMODE);
    SHOW(ftruncate(fd, 6));
    SHOW(isatty(fd));
    SHOW(dup2(fd, 40));
    char *mapped = mmap(NULL, 6, PROT_READ, MAP_PRIVATE, 40, 0);
    printf("%.6s\n", mapped);
    SHOW(munmap(mapped, 6));
    SHOW(close(fd) + close(copy) + close(40));
    SHOW(close(fd));
}

static void paths(void) {
    struct stat status;
    char target[16] = "", folder[] = "folderXXXXXX";
    SHOW(mkdir(mkdtemp(folder), 0777));
    SHOW(chdir(folder));
    SHOW(link("../file", "hard"));
    SHOW(symlink("hard", "soft"));
    SHOW(readlink("soft", target, sizeof target));
    SHOW(utimes("soft", (struct timeval[]){{1000, 0}, {2000, 500}}));
    SHOW(stat("soft", &status));
    printf("%s %o %d %d ", target, status.st_mode, (int)status.st_nlink, (int)status.st_size);
    printf("%d %d %ld\n", (int)status.st_atime, (int)status.st_mtime, status.st_mtim.tv_nsec);
    SHOW(lstat("soft", &status) == 0 && S_ISLNK(status.st_mode));
    SHOW(chmod("hard", 0600));
    SHOW(access("hard", X_OK));
    SHOW(open("hard", O_RDONLY | O_DIRECTORY));
    SHOW(open("soft", O_RDONLY | O_NOFOLLOW));
    char *here = getcwd(NULL, 0), *resolved = realpath("./soft", NULL);
    puts(resolved + strlen(here));
    free(here);
    free(resolved);
    SHOW(unlink("hard") || unlink("soft") || chdir("..") || rmdir(folder) || unlink("file"));
}

static void processes(void) {
    char text[16] = "";
    int ends[2], status;
    pipe(ends);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], 1);
        execlp("sh", "sh", "-c", "printf child; exit 7", (char *)NULL);
        _exit(1);
    }
    close(ends[1]);
    SHOW(read(ends[0], text, sizeof text));
    SHOW(waitpid(child, &status, 0) == child);
    printf("%s %d %d\n", text, WIFEXITED(status), WEXITSTATUS(status));
    SHOW(wait(NULL));
    status = system("kill -TERM $$");
    printf("%d %d\n", WIFSIGNALED(status), WTERMSIG(status));
    FILE *output = popen("echo piped; exit 2", "r");
    fputs(fgets(text, sizeof text, output), stdout);
    SHOW(pclose(output));
}

static void options(void) {
    char *argv[] = {"tool", "-ab1", "operand", "-b", "2", "-z", "-c", "--", "-a", NULL};
    for (int letter; (letter = getopt(9, argv, ":ab:c::")) != -1;)
        printf("%c(%s) ", letter == '?' ? optopt : letter, optarg ? optarg : "");
    printf("%s %s\n", argv[optind], argv[optind + 1]);
}

int main(void) {
    descriptors();
    paths();
    processes();
    options();
    return 0;
}
