int count;
double count; /* error: conflicting types for 'count' */
int one = 1;
int one = 2; /* error: 'one' is defined twice */
static int count2(void) { return 0; }
static int count2(void) { return 1; } /* error: 'count2' is defined twice */
int copy = one; /* error: must be constant */
int negative[-1]; /* error: cannot be negative */
int varying[one]; /* error: must be constant outside a function */
int small[2] = { [2] = 1 }; /* error: outside the array */
int unbraced[2] = 1; /* error: must be in braces */
short long odd; /* error: do not make a type */
int returns_array(void)[2]; /* error: a function cannot return int [2] */
_Alignas(3) int skewed; /* error: power of two */
enum { A = one }; /* error: expected an integer constant */
_Static_assert(sizeof(char) == 2, "too narrow"); /* error: too narrow */

struct s {
    int a;
    int a; /* error: the member 'a' is declared twice */
    int wide : 33; /* error: must be from 1 to 32 */
    float real : 1; /* error: must have an integer type */
    struct s self; /* error: incomplete type struct s */
    int flexible[]; /* error: must be the last member */
    int last;
};
struct s { int b; }; /* error: struct s is defined twice */
union s *wrong_kind; /* error: 's' is the tag of struct s */

void function(int n)
{
    int n; /* error: 'n' is declared twice */
    struct unknown u; /* error: incomplete type struct unknown */
    static int *escapes = &n; /* error: must be constant */
    int vla[n] = { 0 }; /* error: cannot have an initializer */
}
