# Installs the texts that name other installed files. It runs at install time, since only then is the
# prefix known. The texts are written for the prefix /usr, and the manual for a checkout.

cmake_policy(VERSION 3.22)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH deploy)
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
set(data ${prefix}/share/nightshift)
if(prefix STREQUAL "/usr")
  set(settings /etc/nightshift)
else()
  set(settings ${prefix}/etc/nightshift)
endif()

# FILE is under deploy/, and FOLDER under the prefix. This and the others are macros so that what
# they install is added to the manifest.
macro(install_relocated file folder)
  file(INSTALL ${deploy}/${file} DESTINATION ${prefix}/${folder})
  get_filename_component(name ${file} NAME)
  file(READ ${deploy}/${file} text)
  string(REGEX REPLACE "/usr/(bin|share|share/doc)/nightshift" "${prefix}/\\1/nightshift"
    text "${text}")
  string(REPLACE "/etc/nightshift" "${settings}" text "${text}")
  file(WRITE $ENV{DESTDIR}${prefix}/${folder}/${name} "${text}")
endmacro()

# Settings that are already there may have been edited, and are kept.
macro(install_settings file)
  if(NOT EXISTS $ENV{DESTDIR}${settings}/server.toml)
    file(INSTALL ${deploy}/${file} DESTINATION ${settings} RENAME server.toml TYPE FILE)
  endif()
endmacro()

macro(install_manual folder)
  file(INSTALL ${deploy}/../docs DESTINATION ${prefix}/${folder} FILES_MATCHING
    REGEX "\\.(md|jpg|png|jsonl)$")
  file(GLOB pages RELATIVE ${deploy}/../docs ${deploy}/../docs/*.md)
  foreach(page IN LISTS pages)
    file(READ ${deploy}/../docs/${page} text)
    string(REPLACE "build/release/bin/" "" text "${text}")
    string(REPLACE "build/release/bin" "${prefix}/bin" text "${text}")
    string(REGEX REPLACE "(\\.\\./)?server/content/(\\*|levels|scripts|tuning)([^_])"
      "${data}/\\2\\3" text "${text}")
    string(REGEX REPLACE "(\\.\\./)?(tools|tests)/(examples|scenarios)" "${data}/\\3"
      text "${text}")
    string(REGEX REPLACE "([ (])(\\.\\./)?proto/" "\\1${data}/proto/" text "${text}")
    string(REPLACE " -Iproto " " -I${data}/proto " text "${text}")
    string(REPLACE "../deploy/server.toml" "${data}/server.toml" text "${text}")
    # What other links lead to is not installed.
    string(REGEX REPLACE "\\[([^]]*)\\]\\(\\.\\./[^)]*\\)" "\\1" text "${text}")
    file(WRITE $ENV{DESTDIR}${prefix}/${folder}/docs/${page} "${text}")
  endforeach()
  # The README is the manual's index.
  file(INSTALL ${deploy}/../README.md ${deploy}/../CHANGELOG.md DESTINATION ${prefix}/${folder})
  file(READ ${deploy}/../README.md text)
  string(REPLACE "](LICENSE)" "](copyright)" text "${text}")
  file(WRITE $ENV{DESTDIR}${prefix}/${folder}/README.md "${text}")
endmacro()
