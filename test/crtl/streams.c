/* Files through stdio: modes, positions, buffering, the end and errors, and streams on memory. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SHOW(call) printf("%s = %lld\n", #call, (long long)(call))

static void show_file(const char *path) {
    FILE *f = fopen(path, "r");
    for (int c; (c = getc(f)) != EOF;)
        putchar(c == 0 ? '0' : c == '\n' ? '/' : c);
    putchar('\n');
    fclose(f);
}

static int size_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

static void modes(void) {
    SHOW(!fopen("a", "r") && errno == ENOENT);
    SHOW(!fopen("a", "z") && errno == EINVAL);
    FILE *f = fopen("a", "wb");
    SHOW(fwrite("one\ntwo\nthree", 4, 3, f));
    SHOW(fgetc(f));
    SHOW(ferror(f) != 0);
    clearerr(f);
    SHOW(ferror(f));
    SHOW(fclose(f));
    SHOW(!fopen("a", "wx") && errno == EEXIST);
    f = fopen("a", "a+");
    SHOW(fgetc(f));
    fseek(f, 1, SEEK_SET);
    fputs("e", f);
    SHOW(ftell(f));
    f = freopen("a", "r+", f);
    fseek(f, 4, SEEK_SET);
    fputc('T', f);
    fseek(f, 0, SEEK_CUR);
    SHOW(fgetc(f));
    fseek(f, 2, SEEK_END);
    fputc('!', f);
    fclose(f);
    show_file("a");
}

static void reading(void) {
    char text[8], *line = NULL;
    size_t room = 0;
    fpos_t mark;
    FILE *f = fopen("a", "r");
    puts(fgets(text, 3, f));
    fgetpos(f, &mark);
    SHOW(ungetc(0xe9, f));
    SHOW(ftell(f));
    SHOW(getc(f));
    SHOW(getline(&line, &room, f));
    SHOW(getdelim(&line, &room, 'r', f));
    puts(line);
    SHOW(fread(text, 2, 4, f));
    SHOW(feof(f) != 0);
    SHOW(getline(&line, &room, f));
    SHOW(fsetpos(f, &mark));
    SHOW(feof(f));
    SHOW(getc(f));
    SHOW(fseek(f, -9, SEEK_CUR));
    SHOW(fputc('x', f));
    rewind(f);
    SHOW(ferror(f));
    free(line);
    fclose(f);
    SHOW(rename("a", "b"));
    SHOW(remove("a"));
    SHOW(remove("b"));
}

static void buffering(void) {
    static const int kinds[] = {_IONBF, _IOLBF, _IOFBF};
    for (int i = 0; i < 3; i++) {
        FILE *f = fopen("buffered", "w");
        setvbuf(f, NULL, kinds[i], 0);
        fputs("line\nrest", f);
        int before = size_of("buffered");
        fflush(NULL);
        printf("%d then %d bytes\n", before, size_of("buffered"));
        fclose(f);
    }
    remove("buffered");
    FILE *full = fopen("/dev/full", "w");
    fputs("lost", full);
    SHOW(fclose(full) == EOF && errno == ENOSPC);
}

/* Pieces of growing size cross the buffer's ends in every way. */
static void large_transfers(void) {
    static unsigned char written[30000], back[sizeof written];
    for (size_t i = 0; i < sizeof written; i++)
        written[i] = i * 7 + i / 256;
    FILE *f = tmpfile();
    size_t total = 0, found = 0;
    for (size_t part = 1; total + part <= sizeof written; part *= 3)
        total += fwrite(written + total, 1, part, f);
    rewind(f);
    for (size_t part = 2; !feof(f); part = part < 4000 ? 4 * part : 100)
        found += fread(back + found, 1, part, f);
    printf("%zu %zu %d\n", total, found, memcmp(written, back, total));
    SHOW(fseeko(f, 5000000000, SEEK_SET));
    SHOW(ftello(f));
    fclose(f);
}

static void memory(void) {
    char fixed[8] = "12 34", *grown;
    size_t length;
    int a, b;
    FILE *f = fmemopen(fixed, 5, "r");
    SHOW(fscanf(f, "%d%d", &a, &b));
    fclose(f);
    f = fmemopen(fixed, sizeof fixed, "w");
    fprintf(f, "%d", a + b);
    fclose(f);
    f = open_memstream(&grown, &length);
    fputs(fixed, f);
    fflush(f);
    printf("%s %zu\n", grown, length);
    fprintf(f, "%9000s", "end");
    fclose(f);
    printf("%s %zu\n", grown + length - 3, length);
    free(grown);
}

int main(void) {
    modes();
    reading();
    buffering();
    large_transfers();
    memory();
    return 0;
}
