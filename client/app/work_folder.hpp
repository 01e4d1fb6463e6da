// A private temporary folder, which is deleted with all that it holds.
#pragma once

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>

#include "shared/text/plain_text.hpp"

namespace nightshift::client {

class WorkFolder {
 public:
  WorkFolder() : path_(std::filesystem::temp_directory_path() / "nightshift-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr)
      throw std::system_error(errno, std::system_category(), "cannot make " + plain_text(path_));
  }
  WorkFolder(const WorkFolder&) = delete;
  WorkFolder& operator=(const WorkFolder&) = delete;
  ~WorkFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  std::string file(const std::string& name) const { return path_ + "/" + name; }

 private:
  std::string path_;
};

}  // namespace nightshift::client
