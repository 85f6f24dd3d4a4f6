/* As with glibc, options may follow operands, and are moved before them; a + that starts the letters forbids that. */
#include <getopt.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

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

/* One call's arguments. */
struct call {
    int argc;
    char **argv;
    const char *letters;
};

/* The message has a %s for the option. */
static int refuse(const struct call *c, const char *message, const char *option, int code, bool lacks_value) {
    optopt = code;
    if (opterr && *c->letters != ':') {
        fprintf(stderr, "%s: ", c->argv[0]);
        fprintf(stderr, message, option);
    }
    return lacks_value && *c->letters == ':' ? ':' : '?';
}

static bool take_next_as_value(const struct call *c) {
    if (current == c->argc)
        return false;
    optarg = c->argv[current];
    consume(c->argv);
    return true;
}

static int take_letter(const struct call *c) {
    char name[] = {*rest++, 0};
    int letter = (unsigned char)*name;
    const char *known = letter == ':' ? NULL : strchr(c->letters, letter);
    bool takes_value = known && known[1] == ':';
    if (takes_value && *rest)
        optarg = rest;
    if (optarg || !*rest) {
        rest = "";
        consume(c->argv);
    }
    if (takes_value && !optarg && known[2] != ':' && !take_next_as_value(c))
        return refuse(c, "option requires an argument -- '%s'\n", name, letter, true);
    return known ? letter : refuse(c, "invalid option -- '%s'\n", name, letter, false);
}

/* A word may be cut short, so long as it has one meaning. */
static const struct option *find_word(const struct option *o, const char *word, size_t length, bool *is_ambiguous) {
    const struct option *found = NULL;
    for (; o->name; o++) {
        if (strncmp(o->name, word, length) != 0)
            continue;
        if (!o->name[length])
            return *is_ambiguous = false, o;
        found = found ? found : o;
        *is_ambiguous |= found->has_arg != o->has_arg || found->flag != o->flag || found->val != o->val;
    }
    return found;
}

static int take_word(const struct call *c, const struct option *words, int *index) {
    char *word = rest + 1;
    size_t length = strcspn(word, "=");
    bool is_ambiguous = false;
    const struct option *o = find_word(words, word, length, &is_ambiguous);
    rest = "";
    consume(c->argv);
    if (!o || is_ambiguous)
        return refuse(c, o ? "option '--%s' is ambiguous\n" : "unrecognized option '--%s'\n", word, 0, false);
    if (word[length] && o->has_arg == no_argument)
        return refuse(c, "option '--%s' doesn't allow an argument\n", o->name, o->val, false);
    if (word[length])
        optarg = word + length + 1;
    else if (o->has_arg == required_argument && !take_next_as_value(c))
        return refuse(c, "option '--%s' requires an argument\n", o->name, o->val, true);
    if (index)
        *index = o - words;
    if (o->flag)
        *o->flag = o->val;
    return o->flag ? 0 : o->val;
}

int getopt_long(int argc, char *const argv[], const char *letters, const struct option *words, int *index) {
    bool ordered = *letters == '+';
    struct call c = {argc, (char **)argv, letters + ordered};
    optarg = NULL;
    if (optind == 0) {
        optind = 1;
        rest = "";
    }
    if (*rest)
        return take_letter(&c);
    if (!find_option(argc, c.argv, !ordered))
        return -1;
    return words && *rest == '-' ? take_word(&c, words, index) : take_letter(&c);
}

int getopt(int argc, char *const argv[], const char *letters) { return getopt_long(argc, argv, letters, NULL, NULL); }
