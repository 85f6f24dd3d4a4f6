/* Dates as text, with glibc's flags and widths. */
#include <stdbool.h>
#include <string.h>
#include <time.h>

#include "../format/directive.h"
#include "calendar.h"

struct output {
    char *text;
    size_t length, room;
    const struct tm *date;
    /* Of the current directive. */
    char padding; /* the flag _, - or 0, if any */
    bool upper;
    int width;
};

static void put(struct output *o, char c) {
    if (o->length < o->room)
        o->text[o->length] = o->upper && c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
    o->length++;
}

static void pad(struct output *o, char filler, long long count) {
    for (; count > 0 && o->length < o->room; count--)
        put(o, filler);
}

static void put_text(struct output *o, const char *text, size_t most) {
    size_t length = strnlen(text, most);
    pad(o, o->padding == '0' ? '0' : ' ', o->width - (long long)length);
    for (size_t i = 0; i < length; i++)
        put(o, text[i]);
}

static void put_number(struct output *o, long long n, int least, char padding) {
    char digits[20];
    int count = 0;
    for (unsigned long long rest = n < 0 ? -(unsigned long long)n : n; count == 0 || rest > 0; rest /= 10)
        digits[count++] = '0' + rest % 10;
    padding = o->padding ? o->padding : padding;
    int missing = (padding == '-' || o->width > least ? o->width : least) - count - (n < 0);
    pad(o, ' ', padding == '0' ? 0 : missing);
    pad(o, '-', n < 0);
    pad(o, '0', padding == '0' ? missing : 0);
    while (count > 0)
        put(o, digits[--count]);
}

static void put_name(struct output *o, bool of_month, size_t most) {
    unsigned month = o->date->tm_mon, day = o->date->tm_wday;
    put_text(o, of_month ? (month < 12 ? __pxx_month_names[month] : "?") : day < 7 ? __pxx_day_names[day] : "?", most);
}

static void put_composite(struct output *o, const char *format) {
    char text[128];
    put_text(o, text, strftime(text, sizeof text, format, o->date));
}

static int days_since_monday(const struct tm *t) { return (t->tm_wday + 6) % 7; }

/* In ISO 8601 a week belongs to the year that holds its Thursday. */
static int iso_week(const struct tm *t, long long *year) {
    int thursday = t->tm_yday - days_since_monday(t) + 3;
    *year = 1900LL + t->tm_year;
    if (thursday < 0)
        thursday += days_in(--*year);
    else if (thursday >= days_in(*year))
        thursday -= days_in((*year)++);
    return thursday / 7 + 1;
}

static void put_offset(struct output *o, long seconds) {
    long minutes = (seconds < 0 ? -seconds : seconds) / 60;
    put(o, seconds < 0 ? '-' : '+');
    put_number(o, minutes / 60 * 100 + minutes % 60, 4, '0');
}

static bool convert(struct output *o, char conversion) {
    const struct tm *t = o->date;
    long long year = 1900LL + t->tm_year, iso_year;
    int week = iso_week(t, &iso_year), hour = (t->tm_hour + 11) % 12 + 1;
    struct tm copy = *t;
    switch (conversion) {
    case 'a': put_name(o, false, 3); break;
    case 'A': put_name(o, false, 9); break;
    case 'b': case 'h': put_name(o, true, 3); break;
    case 'B': put_name(o, true, 9); break;
    case 'C': put_number(o, floor_divide(year, 100), 1, '0'); break;
    case 'd': put_number(o, t->tm_mday, 2, '0'); break;
    case 'e': put_number(o, t->tm_mday, 2, '_'); break;
    case 'g': put_number(o, floor_modulo(iso_year, 100), 2, '0'); break;
    case 'G': put_number(o, iso_year, 1, '0'); break;
    case 'H': put_number(o, t->tm_hour, 2, '0'); break;
    case 'I': put_number(o, hour, 2, '0'); break;
    case 'j': put_number(o, t->tm_yday + 1, 3, '0'); break;
    case 'k': put_number(o, t->tm_hour, 2, '_'); break;
    case 'l': put_number(o, hour, 2, '_'); break;
    case 'm': put_number(o, t->tm_mon + 1, 2, '0'); break;
    case 'M': put_number(o, t->tm_min, 2, '0'); break;
    case 'n': put_text(o, "\n", 1); break;
    case 'p': put_text(o, t->tm_hour < 12 ? "AM" : "PM", 2); break;
    case 'P': put_text(o, t->tm_hour < 12 ? "am" : "pm", 2); break;
    case 's': put_number(o, mktime(&copy), 1, '_'); break;
    case 'S': put_number(o, t->tm_sec, 2, '0'); break;
    case 't': put_text(o, "\t", 1); break;
    case 'u': put_number(o, days_since_monday(t) + 1, 1, '0'); break;
    case 'U': put_number(o, (t->tm_yday + 7 - t->tm_wday) / 7, 2, '0'); break;
    case 'V': put_number(o, week, 2, '0'); break;
    case 'w': put_number(o, t->tm_wday, 1, '0'); break;
    case 'W': put_number(o, (t->tm_yday + 7 - days_since_monday(t)) / 7, 2, '0'); break;
    case 'y': put_number(o, floor_modulo(year, 100), 2, '0'); break;
    case 'Y': put_number(o, year, 1, '0'); break;
    case 'z': put_offset(o, t->tm_gmtoff); break;
    case 'Z': put_text(o, t->tm_zone ? t->tm_zone : (tzset(), tzname[t->tm_isdst > 0]), INT_MAX); break;
    case '%': put_text(o, "%", 1); break;
    default:
        if (!spelled_out(conversion))
            return false;
        put_composite(o, spelled_out(conversion));
    }
    return true;
}

/* directive = "%" {flag} [width] ["E" | "O"] conversion. One that is unknown is copied. */
static const char *put_directive(struct output *o, const char *start) {
    const char *at = start + 1;
    for (o->padding = 0; *at && strchr("_-0^#", *at); at++) {
        if (*at == '^' || *at == '#')
            o->upper = true;
        else
            o->padding = *at;
    }
    o->width = parse_number(&at);
    at += *at == 'E' || *at == 'O';
    if (!convert(o, *at))
        put_text(o, start, at + 1 - start);
    o->upper = false;
    return *at ? at + 1 : at;
}

size_t strftime(char *text, size_t size, const char *format, const struct tm *date) {
    struct output o = {.text = text, .room = size, .date = date};
    while (*format) {
        if (*format == '%')
            format = put_directive(&o, format);
        else
            put(&o, *format++);
    }
    put(&o, 0);
    return o.length > size ? 0 : o.length - 1;
}

enum { ASCTIME_SIZE = 26 };

char *asctime_r(const struct tm *date, char *text) { return strftime(text, ASCTIME_SIZE, "%c\n", date) ? text : NULL; }

char *asctime(const struct tm *date) {
    static char text[2 * ASCTIME_SIZE];
    return date && strftime(text, sizeof text, "%c\n", date) ? text : NULL;
}

char *ctime_r(const time_t *moment, char *text) {
    struct tm date;
    return localtime_r(moment, &date) ? asctime_r(&date, text) : NULL;
}

char *ctime(const time_t *moment) { return asctime(localtime(moment)); }
