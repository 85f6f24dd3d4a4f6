/* The character classes of the "C" locale. Any int may be asked about; only ASCII belongs to a class. */
#include <ctype.h>

static inline int within(int c, unsigned first, unsigned last) { return c - first <= last - first; }

enum { LOWER_CASE_BIT = 'a' - 'A' };

int isalnum(int c) { return within(c | LOWER_CASE_BIT, 'a', 'z') || within(c, '0', '9'); }
int isalpha(int c) { return within(c | LOWER_CASE_BIT, 'a', 'z'); }
int isascii(int c) { return within(c, 0, 127); }
int isblank(int c) { return c == ' ' || c == '\t'; }
int iscntrl(int c) { return within(c, 0, 31) || c == 127; }
int isdigit(int c) { return within(c, '0', '9'); }
int isgraph(int c) { return within(c, '!', '~'); }
int islower(int c) { return within(c, 'a', 'z'); }
int isprint(int c) { return within(c, ' ', '~'); }
int ispunct(int c) { return isgraph(c) && !isalnum(c); }
int isspace(int c) { return c == ' ' || within(c, '\t', '\r'); }
int isupper(int c) { return within(c, 'A', 'Z'); }
int isxdigit(int c) { return within(c, '0', '9') || within(c | LOWER_CASE_BIT, 'a', 'f'); }

int toascii(int c) { return c & 127; }
int tolower(int c) { return within(c, 'A', 'Z') ? c + LOWER_CASE_BIT : c; }
int toupper(int c) { return within(c, 'a', 'z') ? c - LOWER_CASE_BIT : c; }
