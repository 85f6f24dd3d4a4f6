import ctypes
from concurrent.futures import ThreadPoolExecutor

words = ctypes.CDLL("./libwords.so")
words.greet.restype = ctypes.c_char_p
words.scale.restype = ctypes.c_double
with ThreadPoolExecutor(3) as pool:
    print(*(text.decode() for text in pool.map(words.greet, [b"a", b"b", b"c"])), sep="; ")
calls: int = ctypes.c_int.in_dll(words, "Calls").value
print(words.scale(ctypes.c_double(2)), words.quotient(b"1", b"0"), calls, flush=True)
