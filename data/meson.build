po_dir = meson.project_source_root() / 'po'

# A full path, because the prefix need not be on the PATH of the desktop.
program = bindir / 'quinze'
launch = {'EXEC': program.contains(' ') ? f'"@program@"' : program}

desktop_entry = i18n.merge_file(
  type: 'desktop',
  input: configure_file(
    input: f'@app_id@.desktop.in',
    output: '@PLAINNAME@',
    configuration: launch,
  ),
  output: f'@app_id@.desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

configure_file(
  input: f'@app_id@.service.in',
  output: '@BASENAME@',
  configuration: launch,
  install_dir: datadir / 'dbus-1/services',
)

# Quinze has no public home, so only whoever hosts these can name them.
links = ''
homepage = get_option('homepage').replace('&', '&amp;')
if homepage != ''
  links += f'<url type="homepage">@homepage@</url>'
endif
screenshots = ''
foreach address : get_option('screenshots')
  screenshots += '<screenshot@0@><image>@1@</image></screenshot>'.format(
    screenshots == '' ? ' type="default"' : '',
    address.replace('&', '&amp;'),
  )
endforeach
if screenshots != ''
  links += f'<screenshots>@screenshots@</screenshots>'
endif

metainfo = i18n.merge_file(
  input: configure_file(
    input: f'@app_id@.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: {'VERSION': meson.project_version(), 'LINKS': links},
  ),
  output: f'@app_id@.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

install_subdir('icons/hicolor', install_dir: datadir / 'icons')

foreach kind, path : {
  'man': [get_option('mandir') / 'man6', 'quinze.6'],
  'bash': [datadir / 'bash-completion/completions', 'quinze'],
  'fish': [datadir / 'fish/vendor_completions.d', 'quinze.fish'],
  'zsh': [datadir / 'zsh/site-functions', '_quinze'],
}
  custom_target(
    f'generate-@kind@',
    output: path[1],
    command: [quinze, 'generate', kind],
    # Otherwise they would be in the language of whoever builds them.
    env: {'LC_ALL': 'C'},
    capture: true,
    install: true,
    install_dir: path[0],
  )
endforeach

desktop_file_validate = find_program('desktop-file-validate', required: false)
if desktop_file_validate.found()
  test('desktop-entry', desktop_file_validate, args: desktop_entry)
endif

appstreamcli = find_program('appstreamcli', required: false)
if appstreamcli.found()
  validate = ['validate', '--no-net', '--explain']
  if homepage == '' and appstreamcli.version().version_compare('>= 1.0')
    validate += '--override=url-homepage-missing=info'
  endif
  test('metainfo', appstreamcli, args: [validate, metainfo])
endif
