//! How a page is declared, and the one place where a refusal becomes an answer.

use std::cell::OnceCell;
use std::ops::Deref;

use actix_web::HttpResponse;
use actix_web::http::{Method, header};
use askama::Template;

use super::form::Form;
use super::frame::Frame;
use crate::app::{App, work};
use crate::domain::refusal::Refusal;
use crate::server::http::{Answer, BodyLimit, Handler, Request, Route, UseCaseHandler, boxed, handler};

pub type Page = Answer;

pub struct PageRequest {
    request: Request,
    /// What was posted, once it has been read.
    posted: OnceCell<Form>,
    /// Why the posted form did nothing, while its page is being shown again.
    pub refusal: Option<Refusal>,
}

impl Deref for PageRequest {
    type Target = Request;

    fn deref(&self) -> &Request {
        &self.request
    }
}

impl PageRequest {
    pub fn posted(&self) -> Option<&Form> {
        self.posted.get()
    }

    /// What was posted. It is empty for a GET.
    pub fn form(&self) -> &Form {
        self.posted().unwrap_or(Form::EMPTY)
    }

    /// For an upload, whose handler reads the form itself.
    pub fn keep_form(&self, form: Form) -> &Form {
        self.posted.get_or_init(|| form)
    }
}

pub trait PageHandler: AsyncFn(&App, &PageRequest) -> Page + Copy + 'static {}
impl<F: AsyncFn(&App, &PageRequest) -> Page + Copy + 'static> PageHandler for F {}

type Boxed = UseCaseHandler<PageRequest>;

pub struct PageRoute {
    path: &'static str,
    get: Boxed,
    post: Option<Submission>,
}

#[derive(Clone)]
struct Submission {
    submit: Boxed,
    /// The page that holds the form, and shows it again if it is refused.
    show_again: Boxed,
    is_upload: bool,
}

impl PageRoute {
    pub fn page(path: &'static str, show: impl PageHandler) -> Self {
        Self { path, get: boxed(show), post: None }
    }

    /// A form of the page `show`. A refused form comes back under its own address, so a GET there shows that page too.
    pub fn form(path: &'static str, submit: impl PageHandler, show: impl PageHandler) -> Self {
        let post = Submission { submit: boxed(submit), show_again: boxed(show), is_upload: false };
        Self { path, get: boxed(show), post: Some(post) }
    }

    /// Gives the form's address a page of its own, such as a question to confirm.
    pub fn opens(self, show: impl PageHandler) -> Self {
        Self { get: boxed(show), ..self }
    }

    /// Leaves the body for the handler to read.
    pub fn upload(self) -> Self {
        Self { post: self.post.map(|post| Submission { is_upload: true, ..post }), ..self }
    }

    pub fn into_routes(self) -> impl Iterator<Item = Route> {
        let post = self.post.map(|post| Route::new(Method::POST, self.path, submitting(post)));
        [Route::new(Method::GET, self.path, showing(self.get))].into_iter().chain(post)
    }
}

/// After a POST, so that reloading and going back send nothing again.
pub fn go_to(path: String) -> Page {
    Ok(HttpResponse::SeeOther().insert_header((header::LOCATION, path)).finish())
}

pub fn showing(show: Boxed) -> Handler {
    handler(move |request| {
        show_or_refuse(show.clone(), PageRequest { request, posted: OnceCell::new(), refusal: None })
    })
}

fn submitting(submission: Submission) -> Handler {
    handler(move |request| submit(submission.clone(), request))
}

async fn submit(submission: Submission, request: Request) -> HttpResponse {
    let request = PageRequest { request, posted: OnceCell::new(), refusal: None };
    let submitted = async {
        if !submission.is_upload {
            request.keep_form(Form::parse(&request.body(BodyLimit::USUAL).await?));
        }
        (submission.submit)(request.app(), &request).await
    };
    match submitted.await {
        Ok(response) => response,
        Err(refusal) if request.posted().is_none() => refusal_page(&request, refusal),
        Err(refusal) => {
            let (app, client) = (request.app().clone(), request.client());
            let page = show_or_refuse(submission.show_again, PageRequest { refusal: Some(refusal), ..request });
            work::as_read(&app, client, page).await
        }
    }
}

async fn show_or_refuse(show: Boxed, request: PageRequest) -> HttpResponse {
    show(request.app(), &request).await.unwrap_or_else(|refusal| refusal_page(&request, refusal))
}

#[derive(Template)]
#[template(path = "pages/refusal.html")]
struct RefusalPage<'a> {
    frame: &'a Frame,
    way_back: Option<String>,
}

/// A page with nothing but the refusal. Even a dead link gives back what was typed.
fn refusal_page(request: &PageRequest, refusal: Refusal) -> HttpResponse {
    let links = &request.app().links;
    let grant = request.parameter("token").and_then(|token| links.signer.verify(token));
    let rescued = request.form().typed(&["comment", "text", "notes"]);
    let frame = Frame { rescued, ..Frame::new(request).refusing(refusal.clone()) };
    let page = frame.render(&RefusalPage { frame: &frame, way_back: grant.map(|grant| links.game_path(grant)) });
    page.unwrap_or_else(|_| refusal.problem(&frame.language))
}
