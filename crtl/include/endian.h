#ifndef __PXX_ENDIAN_H
#define __PXX_ENDIAN_H

#define __LITTLE_ENDIAN 1234
#define __BIG_ENDIAN 4321
#define __PDP_ENDIAN 3412
#define __BYTE_ORDER __LITTLE_ENDIAN
#define __FLOAT_WORD_ORDER __BYTE_ORDER
#define LITTLE_ENDIAN __LITTLE_ENDIAN
#define BIG_ENDIAN __BIG_ENDIAN
#define PDP_ENDIAN __PDP_ENDIAN
#define BYTE_ORDER __BYTE_ORDER

#define htobe16(n) __builtin_bswap16(n)
#define htobe32(n) __builtin_bswap32(n)
#define htobe64(n) __builtin_bswap64(n)
#define htole16(n) ((__UINT16_TYPE__)(n))
#define htole32(n) ((__UINT32_TYPE__)(n))
#define htole64(n) ((__UINT64_TYPE__)(n))
#define be16toh(n) htobe16(n)
#define be32toh(n) htobe32(n)
#define be64toh(n) htobe64(n)
#define le16toh(n) htole16(n)
#define le32toh(n) htole32(n)
#define le64toh(n) htole64(n)

#endif
