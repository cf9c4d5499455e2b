//! The OpenAPI document, and the page that shows it. Both come from the binary alone.

use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, RefOr, ResponseBuilder};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::problem::{self, Problem};

#[derive(utoipa::OpenApi)]
#[openapi(info(title = "trigate"), security(("bearer" = [])), components(schemas(Problem)))]
struct Preamble;

/// Serves `/openapi.json` and `/docs`.
pub fn pages(routes: OpenApi) -> SwaggerUi {
    let mut document = <Preamble as utoipa::OpenApi>::openapi().merge_from(routes);
    document.info.license = None;
    let bearer =
        HttpBuilder::new().scheme(HttpAuthScheme::Bearer).description(Some("A key, or a session token"));
    document
        .components
        .get_or_insert_default()
        .add_security_scheme("bearer", SecurityScheme::Http(bearer.build()));

    let problem = Content::new(Some(Ref::from_schema_name("Problem")));
    let problem =
        ResponseBuilder::new().description("A problem").content(problem::MEDIA_TYPE, problem).build();
    for operation in
        document.paths.paths.values_mut().flat_map(|path| path.get.iter_mut().chain(&mut path.post))
    {
        let responses = &mut operation.responses.responses;
        if let Some(RefOr::T(success)) = responses.get_mut("200") {
            "Success".clone_into(&mut success.description);
        }
        responses.insert("default".to_owned(), problem.clone().into());
    }
    // By default the page would send the document's address to a validator on the internet.
    SwaggerUi::new("/docs").url("/openapi.json", document).config(Config::default().validator_url("none"))
}
