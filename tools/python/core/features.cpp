#include "tools/python/core/features.hpp"

namespace nightshift::gym {

void Features::add_name(std::string_view name) {
  std::string& full = names_->emplace_back(group_);
  if (number_) full += '.' + std::to_string(*number_);
  if (!name.empty()) full.append(".").append(name);
}

}  // namespace nightshift::gym
