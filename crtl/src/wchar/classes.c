/* The classes of wide characters, which in the "C" locale are those of ctype.h. */
#include <ctype.h>
#include <string.h>
#include <wctype.h>

int iswalnum(wint_t c) { return isalnum(c); }
int iswalpha(wint_t c) { return isalpha(c); }
int iswblank(wint_t c) { return isblank(c); }
int iswcntrl(wint_t c) { return iscntrl(c); }
int iswdigit(wint_t c) { return isdigit(c); }
int iswgraph(wint_t c) { return isgraph(c); }
int iswlower(wint_t c) { return islower(c); }
int iswprint(wint_t c) { return isprint(c); }
int iswpunct(wint_t c) { return ispunct(c); }
int iswspace(wint_t c) { return isspace(c); }
int iswupper(wint_t c) { return isupper(c); }
int iswxdigit(wint_t c) { return isxdigit(c); }
wint_t towlower(wint_t c) { return tolower(c); }
wint_t towupper(wint_t c) { return toupper(c); }

/* A wctype_t counts these from 1. */
static const struct {
    const char *name;
    int (*contains)(int);
} classes[] = {
    {"alnum", isalnum}, {"alpha", isalpha}, {"blank", isblank}, {"cntrl", iscntrl},
    {"digit", isdigit}, {"graph", isgraph}, {"lower", islower}, {"print", isprint},
    {"punct", ispunct}, {"space", isspace}, {"upper", isupper}, {"xdigit", isxdigit},
};

wctype_t wctype(const char *name) {
    wctype_t class = sizeof classes / sizeof *classes;
    while (class > 0 && strcmp(name, classes[class - 1].name) != 0)
        class--;
    return class;
}

int iswctype(wint_t c, wctype_t class) { return class > 0 && classes[class - 1].contains(c); }

/* Only their addresses matter. */
static const int to_lower = 'a', to_upper = 'A';

wctrans_t wctrans(const char *name) {
    return strcmp(name, "tolower") == 0 ? &to_lower : strcmp(name, "toupper") == 0 ? &to_upper : NULL;
}

wint_t towctrans(wint_t c, wctrans_t mapping) {
    return mapping == &to_lower ? towlower(c) : mapping == &to_upper ? towupper(c) : c;
}
