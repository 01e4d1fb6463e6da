#include "tools/lab/output_file.hpp"

#include <cstring>
#include <filesystem>

#include "shared/text/bad_input.hpp"

namespace nightshift {

OutputFile::OutputFile(std::string pattern, std::uint64_t seed) : path_(std::move(pattern)) {
  for (std::size_t at = 0; (at = path_.find(seed_placeholder, at)) != std::string::npos;) {
    path_.replace(at, seed_placeholder.size(), std::to_string(seed));
  }
  std::error_code ignored;  // opening the file will say what is wrong
  std::filesystem::create_directories(std::filesystem::path(path_).parent_path(), ignored);
  file_.reset(std::fopen(path_.c_str(), "we"));
  if (!file_) throw BadInput(path_ + ": cannot be written: " + std::strerror(errno));
}

void OutputFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
}

void OutputFile::close() {
  if (std::fclose(file_.release()) != 0) fail();
}

void OutputFile::fail() const {
  throw std::runtime_error(path_ + ": cannot be written: " + std::strerror(errno));
}

}  // namespace nightshift
