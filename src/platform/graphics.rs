//! Hands a frame's quads to the GPU: one texture, and usually one draw call.

use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Vec4, vec2, vec3};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, FilterMode, PipelineParams, ShaderSource, window,
};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;

pub const QUADS_PER_CALL: usize = 4096;

// macroquad's own shader has `lowp` texture coordinates, which would smear pixel type on phones.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 color;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1);
    color = color0 / 255.0;
    uv = texcoord;
}";
const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

/// RGBA pixels, row by row from the top.
#[derive(Clone, Debug)]
pub struct Bitmap {
    pub width: u16,
    pub height: u16,
    pub rgba: Vec<u8>,
}

/// A point on the screen in physical pixels, the texel that it shows, and its tint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub x: f32,
    pub y: f32,
    pub u: f32,
    pub v: f32,
    pub rgba: [u8; 4],
}

/// Four corners, clockwise.
pub type Quad = [Corner; 4];

pub struct Graphics {
    mesh: Mesh,
    material: Material,
    texel: (f32, f32),
}

impl Graphics {
    pub fn new(atlas: &Bitmap) -> Graphics {
        let texture = Texture2D::from_rgba8(atlas.width, atlas.height, &atlas.rgba);
        texture.set_filter(FilterMode::Nearest);
        let blend = |source| {
            let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
            Some(BlendState::new(Equation::Add, source, rest))
        };
        let pipeline_params = PipelineParams {
            color_blend: blend(BlendFactor::Value(BlendValue::SourceAlpha)),
            // Keeps the canvas opaque, or the page would show through translucent drawing.
            alpha_blend: blend(BlendFactor::One),
            ..Default::default()
        };
        let shaders = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let Ok(material) =
            load_material(shaders, MaterialParams { pipeline_params, ..Default::default() })
        else {
            panic!("the graphics driver refused the game's shader");
        };
        Graphics {
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(texture) },
            material,
            texel: (1.0 / f32::from(atlas.width), 1.0 / f32::from(atlas.height)),
        }
    }

    pub fn draw(&mut self, quads: &[Quad]) {
        // macroquad's projection is in logical pixels.
        let pixel = 1.0 / window::dpi_scale();
        gl_use_material(&self.material);
        for batch in quads.chunks(QUADS_PER_CALL) {
            self.mesh.vertices.clear();
            self.mesh.vertices.extend(batch.as_flattened().iter().map(|corner| Vertex {
                position: vec3(corner.x * pixel, corner.y * pixel, 0.0),
                uv: vec2(corner.u * self.texel.0, corner.v * self.texel.1),
                color: corner.rgba,
                normal: Vec4::ZERO,
            }));
            for quad in self.mesh.indices.len() / 6..batch.len() {
                self.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| 4 * quad as u16 + corner));
            }
            self.mesh.indices.truncate(6 * batch.len());
            draw_mesh(&self.mesh);
        }
    }
}
