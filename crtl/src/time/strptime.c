/* Dates from text. Fields that the text does not give stay as they are. */
#include <string.h>
#include <time.h>

#include "../format/directive.h"
#include "../stdlib/numerals.h"
#include "calendar.h"

struct input {
    const char *at;
    struct tm *date;
    int century, is_afternoon;
    bool has_short_year, has_short_hour, has_date, has_month_or_day, has_weekday, has_day_of_year;
};

/* Stores the number less the base. It takes as many digits as may fit. */
static bool take_number(struct input *in, int least, int most, int base, int *field) {
    in->at = skip_spaces(in->at);
    if (!is_digit(*in->at))
        return false;
    int n = 0;
    for (int room = most; room > 0 && is_digit(*in->at) && n * 10 <= most; room /= 10)
        n = n * 10 + (*in->at++ - '0');
    if (n < least || n > most)
        return false;
    *field = n - base;
    return true;
}

static bool take_word(struct input *in, const char *word, size_t most) {
    size_t length = strnlen(word, most);
    return strncasecmp(in->at, word, length) == 0 && (in->at += length);
}

static bool take_name(struct input *in, const char (*names)[NAME_SIZE], int count, int *field) {
    for (int i = 0; i < count; i++) {
        if (take_word(in, names[i], NAME_SIZE) || take_word(in, names[i], 3)) {
            *field = i;
            return true;
        }
    }
    return false;
}

/* offset = "Z" | sign hh [[":"] mm] */
static bool take_offset(struct input *in) {
    in->at = skip_spaces(in->at);
    int hours = 0, minutes = 0, sign = *in->at;
    if (!take_word(in, "Z", 1)) {
        if ((sign != '+' && sign != '-') || (in->at++, !take_number(in, 0, 99, 0, &hours)))
            return false;
        in->at += *in->at == ':' && is_digit(in->at[1]);
        if (is_digit(*in->at) && !take_number(in, 0, 59, 0, &minutes))
            return false;
    }
    in->date->tm_gmtoff = (sign == '-' ? -60 : 60) * (hours * 60 + minutes);
    return true;
}

static bool take_moment(struct input *in) {
    const char *first = in->at;
    time_t moment = 0;
    while (is_digit(*in->at) && in->at - first < 18)
        moment = moment * 10 + (*in->at++ - '0');
    return in->at > first && localtime_r(&moment, in->date);
}

static bool take_format(struct input *, const char *format);

static bool convert(struct input *in, char conversion) {
    struct tm *t = in->date;
    int ignored;
    in->has_date |= strchr("bBhmdeCyY", conversion) != NULL;
    in->has_month_or_day |= strchr("bBhmde", conversion) != NULL;
    in->has_weekday |= strchr("aAuw", conversion) != NULL;
    switch (conversion) {
    case 'a': case 'A': return take_name(in, __pxx_day_names, 7, &t->tm_wday);
    case 'b': case 'B': case 'h': return take_name(in, __pxx_month_names, 12, &t->tm_mon);
    case 'C': return take_number(in, 0, 99, 0, &in->century);
    case 'd': case 'e': return take_number(in, 1, 31, 0, &t->tm_mday);
    case 'g': return take_number(in, 0, 99, 0, &ignored);
    case 'G': return take_number(in, 0, 9999, 0, &ignored);
    case 'H': case 'k': return in->has_short_hour = false, take_number(in, 0, 23, 0, &t->tm_hour);
    case 'I': case 'l': return in->has_short_hour = take_number(in, 1, 12, 0, &t->tm_hour);
    case 'j': return in->has_day_of_year = take_number(in, 1, 366, 1, &t->tm_yday);
    case 'm': return take_number(in, 1, 12, 1, &t->tm_mon);
    case 'M': return take_number(in, 0, 59, 0, &t->tm_min);
    case 'n': case 't': return take_format(in, " ");
    case 'p': return take_name(in, (const char[][NAME_SIZE]){"AM", "PM"}, 2, &in->is_afternoon);
    case 's': return take_moment(in);
    case 'S': return take_number(in, 0, 61, 0, &t->tm_sec);
    case 'u': return take_number(in, 1, 7, 0, &t->tm_wday) && (t->tm_wday %= 7, true);
    case 'U': case 'V': case 'W': return take_number(in, 0, 53, 0, &ignored);
    case 'w': return take_number(in, 0, 6, 0, &t->tm_wday);
    case 'y': return in->has_short_year = take_number(in, 0, 99, 0, &t->tm_year);
    case 'Y': return in->has_short_year = false, take_number(in, 0, 9999, 1900, &t->tm_year);
    case 'z': return take_offset(in);
    case 'Z':
        for (in->at = skip_spaces(in->at); *in->at && !is_space(*in->at);)
            in->at++;
        return true;
    case '%': return take_word(in, "%", 1);
    }
    return spelled_out(conversion) && take_format(in, spelled_out(conversion));
}

static bool take_format(struct input *in, const char *format) {
    for (; *format; format++) {
        if (is_space(*format)) {
            in->at = skip_spaces(in->at);
        } else if (*format == '%') {
            format += 1 + strspn(format + 1, "_-^#0123456789EO");
            if (!convert(in, *format))
                return false;
        } else if (*in->at++ != *format) {
            return false;
        }
    }
    return true;
}

/* Puts together what several conversions gave, and fills in the days that follow from it. */
static void complete(const struct input *in, struct tm *t) {
    if (in->has_short_hour)
        t->tm_hour = t->tm_hour % 12 + 12 * in->is_afternoon;
    if (in->century >= 0)
        t->tm_year = (in->century - 19) * 100 + (in->has_short_year ? t->tm_year : 0);
    else if (in->has_short_year && t->tm_year < 69)
        t->tm_year += 100;
    if (!in->has_date)
        return;
    struct tm whole = {.tm_year = t->tm_year, .tm_mon = t->tm_mon, .tm_mday = t->tm_mday};
    if (in->has_day_of_year && !in->has_month_or_day) {
        whole.tm_mon = 0, whole.tm_mday = t->tm_yday + 1;
        timegm(&whole);
        t->tm_mon = whole.tm_mon, t->tm_mday = whole.tm_mday;
    }
    long long day = floor_divide(__pxx_join_date(&whole), DAY);
    if (!in->has_weekday)
        t->tm_wday = weekday_of(day);
    if (!in->has_day_of_year)
        t->tm_yday = day - first_day_of(1900LL + t->tm_year);
}

char *strptime(const char *text, const char *format, struct tm *date) {
    struct input in = {text, date, .century = -1};
    if (!take_format(&in, format))
        return NULL;
    complete(&in, date);
    return (char *)in.at;
}
