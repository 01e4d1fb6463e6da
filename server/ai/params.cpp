#include "server/ai/params.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ai {

void set_param(Params& params, std::string_view name, std::string_view value) {
  if (name.empty() || name.size() > max_param_bytes || !std::ranges::all_of(name, is_name_letter)) {
    throw BadInput(fmt::format("a parameter's name is made of letters, digits and _, unlike '{}'",
                               plain_text(name, max_param_bytes)));
  }
  if (!is_plain(value, max_param_bytes)) {
    throw BadInput(fmt::format("the parameter '{}' must be printable text of up to {} bytes", name,
                               max_param_bytes));
  }
  params[std::string(name)] = value;
  if (params.size() > max_params)
    throw BadInput(fmt::format("the limit is {} parameters", max_params));
}

void set_param(Params& params, std::string_view setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos) {
    throw BadInput(fmt::format("a parameter is given as NAME=VALUE, unlike '{}'",
                               plain_text(setting, max_param_bytes)));
  }
  set_param(params, trimmed(setting.substr(0, equals)), trimmed(setting.substr(equals + 1)));
}

}  // namespace nightshift::ai
