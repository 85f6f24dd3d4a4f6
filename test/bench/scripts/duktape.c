/* Runs a script on Duktape, which is compiled where Debian's duktape-dev puts it. */
#include "/usr/share/duktape/duktape.c"

static const char script[] =
    "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n"
    "function primes(n) {\n"
    "  var marks = [], count = 0;\n"
    "  for (var i = 0; i < n; i++) marks.push(true);\n"
    "  for (i = 2; i < n; i++) if (marks[i]) { count++; for (var j = i * i; j < n; j += i) marks[j] = false; }\n"
    "  return count;\n"
    "}\n"
    "function tree(depth) { return depth ? {left: tree(depth - 1), right: tree(depth - 1)} : {}; }\n"
    "function size(t) { return t.left ? 1 + size(t.left) + size(t.right) : 1; }\n"
    "function words(n) {\n"
    "  var list = [];\n"
    "  for (var i = 0; i < n; i++) list.push((i * 7919 % 1009).toString(36) + '-' + i % 10);\n"
    "  return JSON.parse(JSON.stringify(list.sort())).join(' ').replace(/[a-f]+-/g, '').length;\n"
    "}\n"
    "function integral(n) { for (var i = 0, sum = 0; i < n; i++) sum += 4 / (1 + i * i / n / n); return Math.floor(sum); }\n"
    "['duktape', fib(27), primes(300000), size(tree(15)), words(8000), integral(1000000)].join(' ')";

int main(void) {
	duk_context *context = duk_create_heap_default();
	duk_eval_string(context, script);
	puts(duk_get_string(context, -1));
	duk_destroy_heap(context);
}
