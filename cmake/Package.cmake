# What `cmake --install` installs, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

install(TARGETS tickhall)
install(FILES packaging/tickhall.service DESTINATION lib/systemd/system)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(FILES packaging/copyright TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
install(DIRECTORY protocol TYPE DOC FILES_MATCHING PATTERN "*.json")
install(FILES docker/Caddyfile packaging/nginx.conf packaging/tickhall.default
        DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")
# Only the package brings this: dpkg keeps an operator's edits, and `cmake --install` would overwrite them.
install(FILES packaging/tickhall.default DESTINATION /etc/default RENAME tickhall COMPONENT debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_INSTALL_CMAKE_PROJECTS
  "${PROJECT_BINARY_DIR}" tickhall Unspecified /
  "${PROJECT_BINARY_DIR}" tickhall debian /)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Tickhall project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game server for Snake, 2048, Hanoi, Sokoban and Manufactoria")
set(CPACK_PACKAGE_DESCRIPTION "People play in a browser, watch each other live and compete on leaderboards.
The server simulates every match, so each score is proven by its replay.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, ca-certificates, init-system-helpers")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx")
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/debian/*")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
