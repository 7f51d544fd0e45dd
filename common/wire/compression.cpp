#include "wire/compression.hpp"

#include <memory>

#include <zstd.h>

#include "core/errors.hpp"

namespace warren::wire {

std::string compress(std::string_view bytes) {
  thread_local std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(nullptr, ZSTD_freeCCtx);
  if (!context) context.reset(ZSTD_createCCtx());
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  // Inputs are a few tens of kilobytes. The usual tables would take a megabyte for each thread,
  // and be cleared for each input.
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_hashLog, 13);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_chainLog, 13);
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  // A context keeps the working memory of its largest input.
  constexpr std::size_t usual_most_bytes = 131'072;
  if (bytes.size() > usual_most_bytes) context.reset();
  ensure(ZSTD_isError(size) == 0, "zstd could not compress");
  frame.resize(size);
  frame.shrink_to_fit();
  return frame;
}

std::string_view take_frame(std::string_view& frames) {
  const std::size_t size = ZSTD_findFrameCompressedSize(frames.data(), frames.size());
  const std::string_view frame = frames.substr(0, ZSTD_isError(size) == 0 ? size : 0);
  frames.remove_prefix(frame.size());
  return frame;
}

std::optional<std::string> decompress(std::string_view frame, std::size_t max_bytes) {
  // The codes for a size that is unknown or unreadable are larger than any limit.
  const auto content_size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (content_size > max_bytes) return std::nullopt;
  std::string bytes(content_size, '\0');
  if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != content_size)
    return std::nullopt;
  return bytes;
}

}  // namespace warren::wire
