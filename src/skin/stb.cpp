// The bodies of stb_image and stb_image_write.
#include <zlib.h>

#include <cstdlib>

namespace {

// A PNG may inflate to far more than its header promises. No picture within our limits needs a
// larger block than this.
constexpr std::size_t largest_block = std::size_t{256} << 20U;

void* reallocate(void* block, std::size_t size) {
    return size > largest_block ? nullptr : std::realloc(block, size); // NOLINT(*-malloc)
}

/// stb's own deflate leaves a picture a quarter larger, which a terminal far away would wait for.
unsigned char* deflated(unsigned char* bytes, int size, int* deflated_size, int /*quality*/) {
    uLongf room = compressBound(static_cast<uLong>(size));
    auto* const block = static_cast<unsigned char*>(std::malloc(room)); // stb frees it.
    if (block == nullptr || compress(block, &room, bytes, static_cast<uLong>(size)) != Z_OK) {
        std::free(block);
        return nullptr;
    }
    *deflated_size = static_cast<int>(room);
    return block;
}

} // namespace

// NOLINTBEGIN(*-macro-usage)
#define STBI_MALLOC(size) reallocate(nullptr, size)
#define STBI_REALLOC(block, size) reallocate(block, size)
#define STBI_FREE(block) std::free(block)
// NOLINTEND(*-macro-usage)
#define STBI_ONLY_PNG
#define STBI_ONLY_BMP
#define STBI_ONLY_JPEG
#define STBI_ONLY_GIF
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#define STBIW_ZLIB_COMPRESS deflated
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
