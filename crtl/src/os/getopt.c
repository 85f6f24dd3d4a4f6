/* As with glibc, options may follow operands, and are moved before them; a + that starts the letters forbids that. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

char *optarg;
int optind = 1, opterr = 1, optopt = '?';

/* The argument that is being read, and its letters that are left. */
static int current;
static char *rest = "";

static bool is_option(const char *argument) { return argument[0] == '-' && argument[1]; }

/* Moves the argument at `current` before the operands that were passed over. */
static void consume(char **argv) {
    char *argument = argv[current];
    memmove(argv + optind + 1, argv + optind, (current++ - optind) * sizeof *argv);
    argv[optind++] = argument;
}

static bool find_option(int argc, char **argv, bool past_operands) {
    for (current = optind; past_operands && current < argc && !is_option(argv[current]);)
        current++;
    if (current >= argc || !is_option(argv[current]))
        return false;
    if (strcmp(argv[current], "--") == 0) {
        consume(argv);
        return false;
    }
    rest = argv[current] + 1;
    return true;
}

static int refuse(const char *program, const char *letters, int letter, bool lacks_value) {
    optopt = letter;
    if (opterr && *letters != ':')
        fprintf(stderr, "%s: %s -- '%c'\n", program, lacks_value ? "option requires an argument" : "invalid option", letter);
    return lacks_value && *letters == ':' ? ':' : '?';
}

int getopt(int argc, char *const arguments[], const char *letters) {
    char **argv = (char **)arguments;
    bool ordered = *letters == '+';
    letters += ordered;
    optarg = NULL;
    if (optind == 0) {
        optind = 1;
        rest = "";
    }
    if (!*rest && !find_option(argc, argv, !ordered))
        return -1;
    int letter = (unsigned char)*rest++;
    const char *known = letter == ':' ? NULL : strchr(letters, letter);
    bool takes_value = known && known[1] == ':';
    if (takes_value && *rest)
        optarg = rest;
    if (optarg || !*rest) {
        rest = "";
        consume(argv);
    }
    if (takes_value && !optarg && known[2] != ':') {
        if (current == argc)
            return refuse(argv[0], letters, letter, true);
        optarg = argv[current];
        consume(argv);
    }
    return known ? letter : refuse(argv[0], letters, letter, false);
}
