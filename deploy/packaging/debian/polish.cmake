# Run by CPack on the staged files, for what Debian asks of a package and not of a plain install.

set(game ${CPACK_TEMPORARY_DIRECTORY}/game)
if(EXISTS ${game})
  configure_file(${CMAKE_CURRENT_LIST_DIR}/game.lintian
    ${game}/usr/share/lintian/overrides/nightshift COPYONLY NO_SOURCE_PERMISSIONS)
endif()

file(GLOB_RECURSE staged LIST_DIRECTORIES true ${CPACK_TEMPORARY_DIRECTORY}/*)
foreach(path IN LISTS staged)
  if(IS_DIRECTORY ${path})
    # Whatever the builder's umask.
    file(CHMOD ${path} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                   WORLD_READ WORLD_EXECUTE)
  elseif(path MATCHES "/share/(man/man./[^/]+|doc/[^/]+/changelog)$")
    execute_process(COMMAND gzip --best --no-name ${path} COMMAND_ERROR_IS_FATAL ANY)
  endif()
endforeach()
