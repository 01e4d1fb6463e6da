// Parses a program's flags, with the exit statuses that all the programs share.
#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>

#include "shared/text/bad_input.hpp"
#include "shared/text/user_folders.hpp"

namespace nightshift::process {

// False if the program has nothing more to do, having printed its help or version. Throws BadInput.
inline bool parse_command_line(CLI::App& app, int argc, char** argv) {
  // An empty argument is nearly always an unset shell variable, and CLI11 would ignore it.
  for (int index = 1; index < argc; ++index) {
    if (*argv[index] != '\0') continue;
    throw BadInput(std::string("the word after '") + argv[index - 1] + "' is empty");
  }
  app.set_version_flag("--version", app.get_name() + " " + NIGHTSHIFT_VERSION);
  try {
    app.parse(argc, argv);
    return true;
  } catch (const CLI::Success& request) {
    app.exit(request);
    return false;
  } catch (const CLI::ParseError& error) {
    throw BadInput(error.what() + std::string("; see --help"));
  }
}

// A flag or an argument that takes a path, or several. `kind` is its name in the help.
template <typename Target>
CLI::Option* add_path(CLI::App& app, const std::string& flag, const std::string& kind,
                      Target& target, const std::string& help) {
  return app.add_option(flag, target, help)->type_name(kind)->transform(expand_home);
}

// The flag --param NAME=VALUE, which may be repeated. `set` is called with each.
template <typename Params>
CLI::Option* add_param_flag(CLI::App& app, Params& params,
                            void (*set)(std::type_identity_t<Params>&, std::string_view)) {
  const auto set_each = [&params, set](const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) set(params, setting);
  };
  return app
      .add_option_function<std::vector<std::string>>(
          "--param", set_each, "Sets a value in the scripts' params; may be repeated")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
}

// A flag that takes a whole number, in decimal. CLI11 alone would read 010 as eight, and -1 as the
// largest number that there is.
template <typename Target>
CLI::Option* add_number(CLI::App& app, const std::string& flag, Target& target, std::uint64_t low,
                        std::uint64_t high, const std::string& help) {
  const auto read = [&target, flag, low, high](const std::string& text) {
    std::uint64_t number = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || stop != end || number < low || number > high) {
      throw BadInput(flag + " takes a whole number from " + std::to_string(low) + " to " +
                     std::to_string(high) + ", not '" + text + "'");
    }
    target = number;
  };
  return app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

}  // namespace nightshift::process
