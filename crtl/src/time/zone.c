/* The local time zone. TZ names a file of RFC 8536 or spells out a POSIX rule; without it the file is /etc/localtime.
   A file lists the changes of the past, and ends with the rule for the time after them. */
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "../format/directive.h"
#include "../os/kernel.h"
#include "../stdlib/numerals.h"
#include "calendar.h"

char *tzname[2] = {"GMT", "GMT"};
long timezone;
int daylight;

/* When in a year the clocks change: on the day 1 to 365 after J, on a weekday of a month after M, or on a day from 0. */
struct change {
    char form;
    int month, week, day;
    long second;
};

static struct {
    struct local_time standard, summer; /* the second has no name if there is no summer time */
    struct change start, end;
} rule;

static struct {
    long count;
    const unsigned char *moments, *kind_numbers, *kinds, *names;
    unsigned char bytes[8192];
} file;

/* A date points to the name of its zone, so names outlive a change of zone. */
static char *lasting(const char *name, int length) {
    static char pool[1024];
    char *at = pool;
    while (*at && (strncmp(at, name, length) != 0 || at[length]))
        at += strlen(at) + 1;
    return *at ? at : at + length + 2 > pool + sizeof pool ? "" : memcpy(at, name, length);
}

/* Rules */

static bool skip(const char **text, char c) { return **text == c && ++*text; }

/* name = letter {letter} | "<" {character} ">" */
static const char *parse_name(const char **text) {
    bool quoted = skip(text, '<');
    const char *name = *text;
    while (quoted ? **text && **text != '>' : isalpha(**text))
        ++*text;
    int length = *text - name;
    skip(text, '>');
    return length < 3 ? NULL : lasting(name, length);
}

/* span = [sign] hours [":" minutes [":" seconds]] */
static long parse_span(const char **text) {
    bool negative = take_sign(text);
    long seconds = parse_number(text) % 1000 * HOUR;
    for (int unit = 60; unit > 0 && skip(text, ':'); unit /= 60)
        seconds += parse_number(text) % 60 * unit;
    return negative ? -seconds : seconds;
}

/* change = "," ("M" month "." week "." day | ["J"] day) ["/" span] */
static struct change parse_change(const char **text, struct change usual) {
    if (!skip(text, ','))
        return usual;
    struct change c = {.form = skip(text, 'M') ? 'M' : skip(text, 'J') ? 'J' : 0};
    if (c.form == 'M') {
        c.month = floor_modulo(parse_number(text) - 1, 12);
        c.week = skip(text, '.') ? parse_number(text) % 6 : 0;
        skip(text, '.');
    }
    c.day = parse_number(text) % 366;
    c.second = skip(text, '/') ? parse_span(text) : 2 * HOUR;
    return c;
}

/* rule = name span [name [span] [change change]]. A span counts westwards. */
static void parse_rule(const char *text) {
    const char *name = parse_name(&text);
    rule.standard = (struct local_time){name ? -parse_span(&text) : 0, false, name ? name : "UTC"};
    rule.summer = (struct local_time){rule.standard.offset + HOUR, true, name ? parse_name(&text) : NULL};
    if (*text && *text != ',')
        rule.summer.offset = -parse_span(&text);
    rule.start = parse_change(&text, (struct change){'M', 2, 2, 0, 2 * HOUR});
    rule.end = parse_change(&text, (struct change){'M', 10, 1, 0, 2 * HOUR});
}

static time_t moment_of(struct change c, long long year, long offset_before) {
    long long first = first_day_of(year), day = first + c.day;
    if (c.form == 'J') {
        day += (c.day >= 60 && days_in(year) == 366) - 1;
    } else if (c.form == 'M') {
        day = first + days_before(year, c.month);
        day += floor_modulo(c.day - weekday_of(day), 7) + 7 * (c.week - 1);
        if (day >= first + days_before(year, c.month + 1))
            day -= 7;
    }
    return day * DAY + c.second - offset_before;
}

static struct local_time by_rule(time_t moment) {
    if (!rule.summer.name)
        return rule.standard;
    long long year = year_of(floor_divide(moment, DAY));
    time_t start = moment_of(rule.start, year, rule.standard.offset), end = moment_of(rule.end, year, rule.summer.offset);
    return (start < end ? moment >= start && moment < end : moment >= start || moment < end) ? rule.summer : rule.standard;
}

/* Files */

enum { HEADER_SIZE = 44, KIND_SIZE = 6 };

static long long big_endian(const unsigned char *bytes, int size) {
    unsigned long long n = (signed char)*bytes;
    for (int i = 1; i < size; i++)
        n = n << 8 | bytes[i];
    return n;
}

/* A file has two parts, which differ in the size of a moment. Gives the end of the one that starts here, or null. */
static const unsigned char *take_part(const unsigned char *part, const unsigned char *end, int moment_size) {
    enum { UNIVERSAL_FLAGS, STANDARD_FLAGS, LEAP_SECONDS, CHANGES, KINDS, LETTERS, COUNTS };
    long counts[COUNTS];
    if (!part || end - part < HEADER_SIZE || memcmp(part, "TZif", 4) != 0)
        return NULL;
    for (int i = 0; i < COUNTS; i++)
        counts[i] = big_endian(part + 20 + 4 * i, 4) & 0xffff;
    file.count = counts[CHANGES];
    file.moments = part + HEADER_SIZE;
    file.kind_numbers = file.moments + moment_size * file.count;
    file.kinds = file.kind_numbers + file.count;
    file.names = file.kinds + KIND_SIZE * counts[KINDS];
    part = file.names + counts[LETTERS] + (moment_size + 4) * counts[LEAP_SECONDS] + counts[STANDARD_FLAGS] + counts[UNIVERSAL_FLAGS];
    return part < end ? part : NULL;
}

/* Gives the rule at the end of the file, or null. The last of the room stays zero, for what a damaged index points to. */
static const char *load(const char *name) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", *name == '/' ? "" : "/usr/share/zoneinfo/", name);
    memset(&file, 0, sizeof file);
    int fd = kernel_open(path, O_RDONLY | O_CLOEXEC, 0);
    if (fd < 0)
        return NULL;
    const unsigned char *end = file.bytes + kernel(CallRead, fd, file.bytes, sizeof file.bytes - 256 * KIND_SIZE);
    kernel(CallClose, fd);
    const char *rest = (const char *)take_part(take_part(file.bytes, end, 4), end, 8);
    if (!rest)
        file.count = 0;
    return rest ? rest + 1 : NULL;
}

struct local_time __pxx_local_time_at(time_t moment) {
    long passed = 0;
    for (long beyond = file.count; passed < beyond;) {
        long middle = (passed + beyond) / 2;
        if (big_endian(file.moments + 8 * middle, 8) <= moment)
            passed = middle + 1;
        else
            beyond = middle;
    }
    if (passed == file.count)
        return by_rule(moment);
    const unsigned char *kind = file.kinds + KIND_SIZE * (passed > 0 ? file.kind_numbers[passed - 1] : 0);
    const char *name = (const char *)file.names + kind[5];
    return (struct local_time){big_endian(kind, 4), kind[4], lasting(name, strlen(name))};
}

void tzset(void) {
    static char loaded[256];
    const char *name = getenv("TZ");
    name = !name ? "/etc/localtime" : name + (*name == ':');
    if (rule.standard.name && strcmp(name, loaded) == 0)
        return;
    int error = errno;
    snprintf(loaded, sizeof loaded, "%s", name);
    const char *text = load(name);
    parse_rule(text ? text : name);
    daylight = rule.summer.name != NULL;
    timezone = -rule.standard.offset;
    tzname[0] = (char *)rule.standard.name;
    tzname[1] = (char *)(daylight ? rule.summer.name : rule.standard.name);
    errno = error;
}
