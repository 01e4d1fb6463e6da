#include "shared/footage/catalogue.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <mutex>
#include <sstream>

#include "shared/footage/piece_file.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::footage {
namespace {

// The build writes each list, with spaces between its names.
std::vector<std::string> names_in(std::string_view list) {
  std::istringstream words{std::string(built_in_bytes(list))};
  return {std::istream_iterator<std::string>(words), {}};
}

}  // namespace

const std::vector<std::string>& piece_names() {
  static const std::vector<std::string> names = names_in("pieces.txt");
  return names;
}

const std::vector<std::string>& set_names() {
  static const std::vector<std::string> names = names_in("sets.txt");
  return names;
}

TextFile built_in_file(const std::string& name) {
  return {name + ".toml", std::string(built_in_bytes(name + ".toml"))};
}

const Piece& built_in_piece(const std::string& name) {
  if (std::ranges::count(piece_names(), name) == 0)
    throw BadInput(unknown_word("footage", name, piece_names()));
  static std::mutex mutex;
  static std::map<std::string, Piece> pieces;
  const std::scoped_lock lock(mutex);
  if (!pieces.contains(name)) pieces.emplace(name, read_piece(built_in_file(name)));
  return pieces.at(name);
}

}  // namespace nightshift::footage
