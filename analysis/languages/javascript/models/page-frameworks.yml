# Frameworks that find handlers by their name and file: Next.js, Remix, SvelteKit and Vue's router.
routes:
  - { kind: request, handler: { named: [GET, POST, PUT, PATCH, DELETE, getServerSideProps] } }
  - { kind: request, handler: { named: [loader, action], path: "{,**/}routes/**" } }
  - { kind: request, handler: { named: load, path: "**/+{page,layout}.server.{js,ts}" } }

inputs:
  - parameter: { handles: request, position: 1, binds: params }

sources:
  # Next.js hands these props to the functions that a page or layout exports.
  - kind: request
    property: searchParams
    on: &props { exported: true, path: "{,**/}app/{,**/}{page,layout}.{js,jsx,ts,tsx}" }
  - { kind: page, property: params, on: *props }
  - { kind: request, property: [searchParams, pathname, search], receiver: nextUrl }
  - kind: page
    property: [query, asPath]
    if: { of: receiver, resolves-to: next/router.useRouter() }
  - kind: page
    property: [query, params, hash]
    if: { of: receiver, resolves-to: vue-router.useRoute() }
  - { kind: page, property: [search, hash], if: { of: receiver, resolves-to: "**.useLocation()" } }
  - { kind: page, function: "**.{useParams,useSearchParams}" }
